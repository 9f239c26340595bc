-- One row per cut, anchor and item that might be shown beside it, with each source's guess at its share of next views.
-- A share under `least_share` could not carry an item into the ten.
{{ config(materialized='table') }}
{%- set least_share = 0.004 %}

with anchors as (
    select * from {{ ref('int_related_anchors') }}
),

items as (
    select * from {{ ref('int_day_trends') }}
),

inward as (
    select
        anchors.cut_id,
        anchors.item_number,
        moves.item_number as related_number,
        sum(moves.moves) / (sum(sum(moves.moves)) over (partition by anchors.cut_id, anchors.item_number) + 10)
            as backward
    from {{ ref('int_item_moves') }} as moves
    inner join anchors on moves.next_number = anchors.item_number
    where moves.days_before >= anchors.cut_id
    group by anchors.cut_id, anchors.item_number, moves.item_number
),

-- Eleven, since one of them may be the anchor.
popular as (
    select
        anchors.cut_id,
        anchors.item_number,
        items.item_number as related_number
    from anchors
    inner join items on anchors.cut_id = items.cut_id and items.place <= 11
    union distinct
    select
        anchors.cut_id,
        anchors.item_number,
        items.item_number as related_number
    from anchors
    inner join items on anchors.cut_id = items.cut_id and anchors.label_id = items.label_id
    where items.place_in_label <= 11
),

trails as (
    select * from {{ ref('int_onward_shares') }}
    where greatest(onward, onward_today, onward_by_trend) >= {{ least_share }}
),

offers as (
    select
        cut_id,
        item_number,
        related_number,
        'popular' as source,
        0 as amount
    from popular
    union all
    select
        cut_id,
        item_number,
        neighbour_number as related_number,
        'social' as source,
        lift as amount
    from {{ ref('int_item_neighbours') }}
    union all
    select
        cut_id,
        item_number,
        related_number,
        'onward' as source,
        onward as amount
    from trails
    union all
    select
        cut_id,
        item_number,
        related_number,
        'backward' as source,
        backward as amount
    from inward
    where backward >= {{ least_share }}
    union all
    select
        cut_id,
        item_number,
        related_number,
        'task' as source,
        task as amount
    from {{ ref('int_query_shares') }}
    where task >= {{ least_share }}
    union all
    select
        cut_id,
        item_number,
        related_number,
        'collection' as source,
        collection as amount
    from {{ ref('int_link_shares') }}
    where collection >= {{ least_share }}
),

pairs as (
    select
        cut_id,
        item_number,
        related_number,
        sum(case when source = 'backward' then amount else 0 end) as backward,
        sum(case when source = 'social' then amount else 0 end) as lift,
        sum(case when source = 'task' then amount else 0 end) as task,
        sum(case when source = 'collection' then amount else 0 end) as collection
    from offers
    where item_number != related_number
    group by cut_id, item_number, related_number
)

select
    anchors.cut_id,
    anchors.horizon_id,
    anchors.item_number,
    pairs.related_number,
    coalesce(trails.onward, 0) as onward,
    coalesce(trails.onward_today, 0) as onward_today,
    coalesce(trails.onward_by_trend, 0) as onward_by_trend,
    pairs.backward,
    pairs.lift * items.trend as social,
    pairs.task,
    pairs.collection,
    case when anchors.label_id = items.label_id then items.share_of_label else 0 end as same_label,
    items.trend
from pairs
inner join anchors on pairs.cut_id = anchors.cut_id and pairs.item_number = anchors.item_number
inner join items on pairs.cut_id = items.cut_id and pairs.related_number = items.item_number
left join trails
    on
        pairs.cut_id = trails.cut_id
        and pairs.item_number = trails.item_number
        and pairs.related_number = trails.related_number
