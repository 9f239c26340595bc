-- One row per cut and item to find others for: all at `as_of`, and earlier those that a trail then went on from.
select
    items.cut_id,
    items.horizon_id,
    items.item_number,
    items.label_id
from {{ ref('int_day_trends') }} as items
where
    items.cut_id = 0
    or exists (
        select 1 from {{ ref('int_next_views') }} as next_views
        where items.cut_id = next_views.cut_id and items.item_number = next_views.item_number
    )
