-- One row per var that this log calls for: the value, and why. A study would otherwise be empty or nearly so.
{%- set hour, day = micros(hours=1), micros(days=1) %}

with periods as (
    select * from {{ ref('int_periods') }}
),

users as (
    select
        count(*) as users,
        count(case when history_views >= {{ presets().paper.min_history_views }} then 1 end) as heavy_users
    from {{ ref('int_users') }}
),

-- A trail needs its longest future to end within the log.
longest_that_fits as (
    select max(horizons.length_micros) / {{ hour }} as hours
    from {{ ref('int_horizons') }} as horizons
    cross join periods
    where
        periods.split_micros + horizons.length_micros < periods.log_end_micros
        and periods.split_micros + periods.longest_horizon_micros >= periods.log_end_micros
        and periods.current_end_micros <= periods.split_micros
)

select
    'preset' as name,
    'light' as value,
    'most users have too few views for the thresholds of the papers' as reason
from users
where 2 * heavy_users < users and '{{ setting("preset") }}' = 'paper'
union all
select
    'max_study_hours' as name,
    {{ replace_all('cast(hours as string)', '\\.0\\z', '') }} as value,
    'the log ends too soon after its history for the study to score a longer horizon' as reason
from longest_that_fits
where hours is not null
union all
select
    'topic_period_days' as name,
    cast(greatest({{ divide_whole('log_end_micros - first_day_micros', 4 * day) }}, 1) as string) as value,
    'the topic study needs two whole periods' as reason
from periods
where
    log_end_micros - first_day_micros >= {{ 2 * day }}
    and log_end_micros - first_day_micros < {{ 2 * micros(days=setting('topic_period_days')) }}
