-- One row per terminal page, or its site, and study user who viewed it in history.
{{ config(materialized='table') }}

select distinct
    pages.unit_id,
    views.user_key
from {{ ref('int_history_views') }} as views
inner join {{ ref('int_terminal_pages') }} as pages on views.page_id = pages.page_id
-- In this order, the social source can finish one unit at a time.
order by pages.unit_id
