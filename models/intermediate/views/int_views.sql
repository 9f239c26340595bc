-- One row per view, placed in its window. `label_id` is null unless the page is usable.
{{ config(materialized='table') }}

with placed as (
    select
        *,
        cast(row_number() over in_window as integer) as position,
        lag(viewed_micros) over in_window as previous_micros,
        lag(label_id) over in_window as previous_label_id
    from {{ ref('int_distinct_views') }}
    window in_window as (partition by window_key order by viewed_micros, tie_rank)
),

with_starts as (
    select
        *,
        coalesce(viewed_micros - previous_micros >= {{ micros(minutes=setting('trail_timeout_minutes')) }}, true)
            as starts_trail
    from placed
)

select
    user_key,
    window_key,
    position,
    viewed_micros,
    tie_rank,
    page_id,
    label_id,
    is_uninformative,
    starts_trail,
    not starts_trail and label_id is not null and previous_label_id is not null as extends_usable_run,
    -- Where the trail before ended, kept so that trails need no second sort of the log.
    case when starts_trail then previous_micros end as previous_trail_end_micros
from with_starts
