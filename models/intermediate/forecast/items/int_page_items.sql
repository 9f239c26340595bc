-- One row per page that belongs to an item, with that item's number.
{{ config(materialized='table') }}

select
    pages.page_id,
    items.item_number
from {{ ref('int_item_pages') }} as pages
inner join {{ ref('int_items') }} as items on pages.item = items.page
