-- One row per item, next item and day: how often a trail went straight from the one to the other.
{{ config(materialized='table') }}

with views as (
    select
        views.window_key,
        views.position,
        views.starts_trail,
        views.days_before,
        views.micros_to_day_end,
        items.item_number
    from {{ ref('int_forecast_views') }} as views
    inner join {{ ref('int_page_items') }} as items on views.page_id = items.page_id
)

select
    earlier.item_number,
    later.item_number as next_number,
    later.days_before,
    cast(count(*) as integer) as moves,
    cast(sum({{ faded('later.micros_to_day_end', hours=2) }}) as float) as latest_moves
from views as earlier
inner join views as later on earlier.window_key = later.window_key and earlier.position + 1 = later.position
where not later.starts_trail and earlier.item_number != later.item_number
group by earlier.item_number, later.item_number, later.days_before
