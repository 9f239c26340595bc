-- One row per browse trail.
with window_ends as (
    select
        window_key,
        max(position) as last_position,
        max(viewed_micros) as ended_micros
    from {{ ref('int_views') }}
    group by window_key
),

starts as (
    select
        user_key,
        window_key,
        position as first_position,
        viewed_micros as started_micros,
        lead(position) over in_window - 1 as last_position,
        lead(previous_trail_end_micros) over in_window as ended_micros
    from {{ ref('int_views') }}
    where starts_trail
    window in_window as (partition by window_key order by position)
)

select
    starts.user_key,
    starts.window_key,
    starts.first_position,
    starts.started_micros,
    coalesce(starts.last_position, window_ends.last_position) as last_position,
    coalesce(starts.ended_micros, window_ends.ended_micros) as ended_micros
from starts
inner join window_ends on starts.window_key = window_ends.window_key
