-- One row per view to forecast from: each context trail's terminal view and, for serving, each user's last usable view.
-- A trail keeps its id; a serving anchor's id is negative and its fold is 0, which holds no trail out.
{{ config(materialized='table') }}

with trail_users as (
    select distinct
        user_key,
        first_trail_id
    from {{ ref('int_context_trails') }}
),

-- Trails are numbered in the order of their user's hash. Dealing users in that order leaves no fold empty by chance.
dealt_users as (
    {{ with_ordered_id('trail_users', ['first_trail_id'], 'user_number') }}
),

last_moments as (
    select
        user_key,
        max(viewed_micros) as viewed_micros
    from {{ ref('int_views') }}
    where label_id is not null
    group by user_key
),

last_views as (
    select
        views.user_key,
        views.window_key,
        views.position,
        views.viewed_micros,
        views.page_id,
        views.label_id
    from {{ ref('int_views') }} as views
    inner join last_moments
        on views.user_key = last_moments.user_key and views.viewed_micros = last_moments.viewed_micros
    where views.label_id is not null
    qualify row_number() over (partition by views.user_key order by views.window_key desc, views.position desc) = 1
),

last_trail_starts as (
    select
        last_views.user_key,
        max(starts.position) as position
    from last_views
    inner join {{ ref('int_views') }} as starts
        on last_views.window_key = starts.window_key and last_views.position >= starts.position
    where starts.starts_trail
    group by last_views.user_key
)

select
    trails.trail_id,
    false as is_serving,
    (dealt_users.user_number - 1) % 5 + 1 as user_fold,
    trails.user_key,
    trails.window_key,
    trails.position,
    trails.viewed_micros,
    trails.page_id,
    trails.label_id,
    trails.interaction_pages
from {{ ref('int_context_trails') }} as trails
inner join dealt_users on trails.user_key = dealt_users.user_key
union all
select
    -last_views.user_key as trail_id,
    true as is_serving,
    0 as user_fold,
    last_views.user_key,
    last_views.window_key,
    last_views.position,
    last_views.viewed_micros,
    last_views.page_id,
    last_views.label_id,
    least({{ setting('interaction_pages') }}, last_views.position - last_trail_starts.position) as interaction_pages
from last_views
inner join last_trail_starts on last_views.user_key = last_trail_starts.user_key
