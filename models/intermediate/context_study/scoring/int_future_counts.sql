-- One row per context trail, horizon and label viewed in that future.
{{ config(materialized='table') }}

with later_views as (
    select
        trails.trail_id,
        views.label_id,
        views.viewed_micros - trails.viewed_micros as delay_micros
    from {{ ref('int_context_trails') }} as trails
    inner join {{ ref('int_future_views') }} as views on trails.user_key = views.user_key
    cross join {{ ref('int_periods') }} as periods
    where
        views.label_id is not null
        and views.viewed_micros > trails.viewed_micros
        and views.viewed_micros <= trails.viewed_micros + periods.longest_horizon_micros
        and coalesce(views.trail_started_micros > trails.viewed_micros, true)
)

select
    later_views.trail_id,
    horizons.horizon_id,
    later_views.label_id,
    count(*) as views,
    min(later_views.delay_micros) as first_delay_micros
from later_views
cross join {{ ref('int_study_horizons') }} as horizons
where later_views.delay_micros <= horizons.length_micros
group by later_views.trail_id, horizons.horizon_id, later_views.label_id
