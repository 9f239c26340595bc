-- One row per UTC day with any view. `events` leaves out outliers, and the times crawlers, so neither moves a date.
{{ config(materialized='table') }}

with days as (
    select
        user_days.day_number,
        cast(sum(user_days.events) as bigint) as views,
        cast(sum(case when users.is_outlier then 0 else user_days.events end) as bigint) as events,
        min(case when not users.is_crawler then user_days.first_micros end) as first_micros,
        max(case when not users.is_crawler then user_days.last_micros end) as last_micros
    from {{ ref('int_user_days') }} as user_days
    inner join {{ ref('int_user_activity') }} as users on user_days.user_key = users.user_key
    group by user_days.day_number
),

marked_days as (
    {{ with_is_stray('days') }}
)

select * from marked_days
