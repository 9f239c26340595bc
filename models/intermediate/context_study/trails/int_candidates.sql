-- One row per candidate: a study user's view in the current period that ends a long enough run of usable views.
{{ config(materialized='table') }}

{%- set steps = setting('interaction_pages') %}

with run_views as (
    select
        views.user_key,
        views.window_key,
        views.position,
        views.viewed_micros,
        views.page_id,
        views.label_id,
        periods.split_micros
    from {{ ref('int_views') }} as views
    inner join {{ ref('int_users') }} as users on views.user_key = users.user_key
    cross join {{ ref('int_periods') }} as periods
    where
        users.is_study_user
        and views.extends_usable_run
        -- A run may begin in history, though by no more than its gaps allow.
        and views.viewed_micros >= periods.split_micros - {{ micros(minutes=steps * setting('trail_timeout_minutes')) }}
        and views.viewed_micros < periods.current_end_micros
),

measured as (
    select
        *,
        position - lag(position, {{ steps - 1 }}) over (partition by window_key order by position) as span
    from run_views
)

select
    {{ row_id() }} as candidate_id,
    user_key,
    window_key,
    position,
    viewed_micros,
    page_id,
    label_id
from measured
where span = {{ steps - 1 }} and viewed_micros >= split_micros
