-- One row per user with a view: how active they are, and whether they are an outlier or in the study.
{{ config(materialized='table') }}

with history as (
    select
        views.user_key,
        count(*) as views
    from {{ ref('int_views') }} as views
    cross join {{ ref('int_periods') }} as periods
    where views.viewed_micros < periods.split_micros
    group by views.user_key
),

user_ids as (
    select distinct
        user_key,
        user_id
    from {{ ref('int_windows') }}
),

users as (
    select
        activity.user_key,
        user_ids.user_id,
        activity.views,
        activity.busiest_day_views,
        coalesce(history.views, 0) as history_views,
        activity.is_outlier,
        activity.is_crawler
    from {{ ref('int_user_activity') }} as activity
    inner join user_ids on activity.user_key = user_ids.user_key
    left join history on activity.user_key = history.user_key
)

select
    *,
    not is_outlier and history_views >= {{ setting('min_history_views') }} as is_study_user
from users
