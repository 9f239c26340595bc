-- One row per candidate and horizon: the part of its future in browse trails that had already started.
-- `future_scope: later_trails` leaves that part out; otherwise this model is empty.
with views as (
    select * from {{ ref('int_future_views') }}
    where trail_started_micros is not null
),

trails as (
    select
        user_key,
        window_key,
        trail_started_micros,
        max(viewed_micros) as ended_micros
    from views
    group by user_key, window_key, trail_started_micros
),

-- Matching on the day keeps a heavy user's candidates from meeting every one of their trails.
trail_days as (
    select
        *,
        {{ each_number(day_number('trail_started_micros'), day_number('ended_micros')) }} as day_number
    from trails
),

open_trails as (
    select
        candidates.candidate_id,
        candidates.viewed_micros,
        trail_days.window_key,
        trail_days.trail_started_micros
    from {{ ref('int_candidates') }} as candidates
    inner join trail_days
        on
            candidates.user_key = trail_days.user_key
            and {{ day_number('candidates.viewed_micros') }} = trail_days.day_number
            and candidates.viewed_micros between trail_days.trail_started_micros and trail_days.ended_micros
),

sizes as (
    {{ future_sizes('views', 'open_trails', ref('int_study_horizons'), ['window_key', 'trail_started_micros']) }}
)

select
    candidate_id,
    horizon_id,
    cast(sum(views) as bigint) as views,
    cast(sum(labelled_views) as bigint) as labelled_views
from sizes
group by candidate_id, horizon_id
