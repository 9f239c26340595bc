-- One row: where the topic study's periods start and end, and how many there are.
{{ config(materialized='table') }}

with daily_searches as (
    select
        {{ day_number('acted_micros') }} as day_number,
        count(*) as events
    from {{ ref('int_topic_searches') }}
    group by 1
),

search_days as (
    {{ log_days('daily_searches') }}
),

days as (
    select
        first_day_micros,
        log_end_micros
    from {{ ref('int_periods') }}
    where {{ studies_topics_of('page_views') }}
    union all
    select
        first_day_micros,
        log_end_micros
    from search_days
    where {{ studies_topics_of('search_clicks') }}
),

bounds as (
    select
        coalesce({{ instant_setting('topic_start') }}, first_day_micros) as start_micros,
        log_end_micros,
        cast({{ micros(days=setting('topic_period_days')) }} as bigint) as period_micros
    from days
),

counted as (
    select
        *,
        cast(least(
            {{ setting('topic_periods') }},
            {{ divide_whole('greatest(coalesce(log_end_micros - start_micros, 0), 0)', 'period_micros') }}
        ) as integer) as periods
    from bounds
)

select
    start_micros,
    start_micros + periods * period_micros as end_micros,
    log_end_micros,
    period_micros,
    periods
from counted
