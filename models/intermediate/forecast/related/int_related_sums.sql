-- One row per ended cut and pair of features: what least squares needs to fit each item's share of the next views.
{{ config(materialized='table') }}

-- Only the order matters, so moves to items that were not yet there are left out.
with next_views as (
    select next_views.*
    from {{ ref('int_next_views') }} as next_views
    inner join {{ ref('int_day_trends') }} as items
        on next_views.cut_id = items.cut_id and next_views.next_number = items.item_number
),

anchors as (
    select
        cut_id,
        item_number,
        sum(moves) as moves,
        sum(sum(moves)) over (partition by cut_id) as cut_moves
    from next_views
    group by cut_id, item_number
),

examples as (
    select
        pairs.*,
        'related' as part,
        coalesce(next_views.moves, 0) / anchors.moves as target,
        -- A likelier item's share varies more, so it counts less. Beyond 300 moves, every cut has the same say.
        anchors.moves / greatest(anchors.cut_moves, 300)
        / (0.01 + ({{ related_features() | join(' + ') }}) / {{ related_features() | length }}) as importance
    from {{ ref('int_related_features') }} as pairs
    inner join anchors on pairs.cut_id = anchors.cut_id and pairs.item_number = anchors.item_number
    left join next_views
        on
            pairs.cut_id = next_views.cut_id
            and pairs.item_number = next_views.item_number
            and pairs.related_number = next_views.next_number
)

select * from ({{ sums_of_products('examples', ['cut_id', 'horizon_id', 'part'], related_features()) }}) as sums
