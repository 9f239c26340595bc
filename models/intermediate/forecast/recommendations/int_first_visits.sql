-- One row per user and item they viewed, with the first time. An item is a site, or a page when the log is of one site.
{{ config(materialized='table') }}

with scope as (
    select count(*) > 0 as is_one_site from {{ ref('int_main_site') }}
)

select
    views.user_key,
    case when scope.is_one_site then views.page_id else pages.host_id end as item_id,
    min(views.viewed_micros) as visited_micros
from {{ ref('int_forecast_views') }} as views
left join {{ ref('int_page_labels') }} as pages on views.page_id = pages.page_id
cross join scope
group by 1, 2
