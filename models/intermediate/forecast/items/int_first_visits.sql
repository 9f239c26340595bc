-- One row per user and item they viewed, with the first time, numbered in the order in which the user found them.
{{ config(materialized='table') }}

with visits as (
    select
        views.user_key,
        items.item_number,
        min(views.viewed_micros) as visited_micros
    from {{ ref('int_forecast_views') }} as views
    inner join {{ ref('int_page_items') }} as items on views.page_id = items.page_id
    group by views.user_key, items.item_number
)

select
    *,
    cast(row_number() over in_order as integer) as visit_number,
    lead(visited_micros) over in_order as next_visited_micros
from visits
window in_order as (partition by user_key order by visited_micros, item_number)
