-- One row: the first and last instant that any model may read. Null is no limit.
{{ config(materialized='table') }}

-- The log is read here only when `lookback_days` has no `as_of` to count back from. Ids are as typed, since
-- who is who depends on the window.
with readable as (
    select
        coalesce(cookie_id, user_id) as user_id,
        {{ to_micros('viewed_at') }} as viewed_micros
    from {{ ref('base_page_views') }}
    where
        problem is null
        and coalesce(cookie_id, user_id) != '' and url != ''
        and viewed_at is not null and {{ time_problem('viewed_at') }} is null
        and {{ (setting('as_of') is none and setting('lookback_days') is not none) | lower }}
),

user_days as (
    select
        user_id as user_key,
        {{ day_number('viewed_micros') }} as day_number,
        count(*) as events,
        max(viewed_micros) as last_micros
    from readable
    group by 1, 2
),

users as (
    {{ user_activity('user_days') }}
),

days as (
    select
        user_days.day_number,
        sum(case when users.is_outlier then 0 else user_days.events end) as events,
        max(case when not users.is_crawler then user_days.last_micros end) as last_micros
    from user_days
    inner join users on user_days.user_key = users.user_key
    group by 1
),

marked_days as (
    {{ with_is_stray('days') }}
),

window_end as (
    select coalesce({{ instant_setting('as_of') }}, max(last_micros)) as as_of_micros
    from marked_days
    where not is_stray
)

select
    as_of_micros - cast({{ micros(days=setting('lookback_days')) if setting('lookback_days') else 'null' }} as bigint)
        as earliest_micros,
    as_of_micros
from window_end
