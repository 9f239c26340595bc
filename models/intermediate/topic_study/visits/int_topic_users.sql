-- One row per user with an action: whether the topic study keeps them.
{{ config(materialized='table') }}

with users as (
    select
        user_key,
        user_id,
        views as actions,
        is_outlier,
        is_crawler
    from {{ ref('int_users') }}
    where {{ studies_topics_of('page_views') }}
    union all
    select
        user_key,
        user_id,
        count(*) as actions,
        false as is_outlier,
        false as is_crawler
    from {{ ref('int_topic_searches') }}
    group by user_key, user_id
),

first_two_periods as (
    select
        actions.user_key,
        count(*) as actions
    from {{ ref('int_topic_actions') }} as actions
    where
        actions.acted_micros >= (select calendar.start_micros from {{ ref('int_topic_calendar') }} as calendar)
        and actions.acted_micros < (
            select least(calendar.end_micros, calendar.start_micros + 2 * calendar.period_micros)
            from {{ ref('int_topic_calendar') }} as calendar
        )
    group by actions.user_key
)

select
    users.user_key,
    users.user_id,
    users.actions,
    users.is_outlier,
    users.is_crawler,
    coalesce(first_two_periods.actions, 0) as early_actions,
    not users.is_outlier and coalesce(first_two_periods.actions, 0) > {{ setting('min_topic_actions') }} as is_studied
from users
left join first_two_periods on users.user_key = first_two_periods.user_key
