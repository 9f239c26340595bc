-- One row per page that a synthetic user opens. A sitting is a run of site visits, each a few pages long.
{{ config(enabled=is_demo(), materialized='table') }}
{%- set visit = 'session_key, visit_number' %}
{%- set view = visit ~ ', view_number' %}
{%- set sites = demo_size('sites_per_subject') %}

with visit_slots as (
    select
        *,
        {{ each_number(1, 'site_visits') }} as visit_number
    from {{ ref('demo_sessions') }}
),

drawn as (
    select
        *,
        {{ demo_draw('drift', visit) }} as drift
    from visit_slots
),

visits as (
    select
        session_key,
        visit_number,
        user_number,
        started_micros,
        drift >= 0.93 as is_portal,
        1 + {{ demo_pick('pages', visit, 'most_pages_per_visit') }} as page_count,
        case
            when drift < 0.5 then subject_id
            when drift < 0.65 then (subject_id + 1) % {{ demo_size('subjects') }}
            when drift < 0.83 then {{ demo_favourite('user_number', visit) }}
            else {{ demo_popular(visit) }}
        end as subject_id,
        -- Each subject's last site opens in the fourth week, and draws readers from then on.
        case
            when day_number >= 24 and {{ demo_draw('new site', visit) }} < 0.15 then {{ sites - 1 }}
            else {{ demo_pick('site', visit, sites - 1, skewed=true) }}
        end as site_number
    from drawn
),

view_slots as (
    select
        *,
        {{ each_number(1, 'page_count') }} as view_number
    from visits
),

views as (
    select
        *,
        {{ demo_pick('page', view, demo_size('pages_per_site'), skewed=true) }} as page_number,
        -- People pause longer between sites than between pages.
        5 + {{ demo_pick('pause', view, 'case when view_number = 1 then 700 else 150 end', skewed=true) }} as seconds
    from view_slots
)

select
    concat('demo-', lpad(cast(views.user_number as string), 4, '0')) as user_id,
    concat_ws('-', views.session_key, views.visit_number, views.view_number) as view_key,
    views.session_key,
    views.subject_id,
    views.view_number,
    views.is_portal,
    pages.url,
    views.started_micros + 1000000 * cast(sum(views.seconds) over (
        partition by views.session_key order by views.visit_number, views.view_number
    ) as bigint) as viewed_micros
from views
inner join {{ ref('demo_pages') }} as pages
    on
        views.subject_id = pages.subject_id
        and views.site_number = pages.site_number
        and views.page_number = pages.page_number
-- The log ends in the last day's busy evening, so that there is a next hour worth forecasting.
qualify viewed_micros < {{ demo_start_micros() + micros(days=demo_size('days') - 1, hours=19.5) }}
