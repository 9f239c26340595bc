-- One row per readable page-view row that shares its user and time with another.
{{ config(materialized='table') }}

with shared_moments as (
    select
        user_id,
        viewed_at
    from {{ ref('stg_page_views') }}
    group by user_id, viewed_at
    having count(*) > 1
)

select
    page_views.user_id,
    page_views.window_id,
    page_views.viewed_at,
    page_views.sequence,
    page_views.url,
    page_views.source_file
from {{ ref('stg_page_views') }} as page_views
inner join shared_moments
    on page_views.user_id = shared_moments.user_id and page_views.viewed_at = shared_moments.viewed_at
where page_views.set_aside_reason is null
