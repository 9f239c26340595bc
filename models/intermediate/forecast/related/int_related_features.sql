-- One row per cut, anchor and item that might be shown beside it, with each source's guess at its share of next views.
{{ config(materialized='table') }}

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

neighbours as (
    select
        cut_id,
        item_number,
        neighbour_number as related_number,
        lift
    from {{ ref('int_item_neighbours') }}
),

-- A share under 0.4% cannot carry an item into the ten.
pairs as (
    select *
    from popular
    full outer join neighbours using (cut_id, item_number, related_number)
    full outer join (
        select * from {{ ref('int_onward_shares') }}
        where greatest(onward, onward_today, onward_by_trend) >= 0.004
    ) as onward_shares using (cut_id, item_number, related_number)
    full outer join (
        select * from inward
        where backward >= 0.004
    ) as inward_shares using (cut_id, item_number, related_number)
    full outer join (
        select * from {{ ref('int_query_shares') }}
        where task >= 0.004
    ) as query_shares using (cut_id, item_number, related_number)
    full outer join (
        select * from {{ ref('int_link_shares') }}
        where collection >= 0.004
    ) as link_shares using (cut_id, item_number, related_number)
)

select
    anchors.cut_id,
    anchors.horizon_id,
    anchors.item_number,
    pairs.related_number,
    coalesce(pairs.onward, 0) as onward,
    coalesce(pairs.onward_today, 0) as onward_today,
    coalesce(pairs.onward_by_trend, 0) as onward_by_trend,
    coalesce(pairs.backward, 0) as backward,
    coalesce(pairs.lift, 0) * items.trend as social,
    coalesce(pairs.task, 0) as task,
    coalesce(pairs.collection, 0) as collection,
    case when anchors.label_id = items.label_id then items.share_of_label else 0 end as same_label,
    items.trend
from pairs
inner join anchors on pairs.cut_id = anchors.cut_id and pairs.item_number = anchors.item_number
inner join items on pairs.cut_id = items.cut_id and pairs.related_number = items.item_number
where pairs.item_number != pairs.related_number
