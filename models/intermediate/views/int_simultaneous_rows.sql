-- One row per readable page-view row whose user and time have the same fingerprint as another row's.
{{ config(materialized='table') }}

with shared_moments as (
    select {{ fingerprint('user_id, viewed_at') }} as moment_hash
    from {{ ref('stg_page_views') }}
    group by 1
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
inner join shared_moments on {{ fingerprint('page_views.user_id, page_views.viewed_at') }} = shared_moments.moment_hash
where page_views.set_aside_reason is null
