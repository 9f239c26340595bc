-- One row per cut and user: how often, how lately and when they come.
{{ config(materialized='table') }}

with visits as (
    select
        visits.*,
        users.cut_id,
        users.cut_micros - visits.last_micros as age_micros,
        visits.days_before - users.cut_id as days_ago
    from {{ ref('int_visits') }} as visits
    inner join {{ ref('int_cut_users') }} as users on visits.user_key = users.user_key
    where visits.days_before >= users.cut_id
),

weighed as (
    select
        *,
        {{ faded('age_micros', days=1) }} as day_worth,
        {{ faded('age_micros', days=7) }} as week_worth,
        {{ faded('age_micros', days=28) }} as month_worth,
        {{ faded('age_micros', days=182) }} as half_year_worth
    from visits
),

sums as (
    select
        cut_id,
        user_key,
        min(age_micros) as away_micros,
        max(age_micros + last_micros - first_micros) as known_micros,
        sum(day_worth) as day_visits,
        sum(week_worth) as week_visits,
        sum(half_year_worth) as visits,
        -- Six days ago was the same weekday as the day to come.
        sum(case when days_ago % 7 = 6 then half_year_worth else 0 end) as weekday_visits,
        sum(case when days_ago = 0 then hour_views else 0 end) as hour_views,
        sum(week_worth * views) as week_views,
        sum(month_worth * views) as month_views,
        sum(month_worth * timely_views) as timely_views,
        sum(week_worth * labels) as week_label_days,
        sum(half_year_worth * labels) as label_days
    from weighed
    group by cut_id, user_key
)

-- The small constants are what a user is credited with before any evidence, and keep each logarithm finite.
select
    cut_id,
    user_key,
    cast(ln(away_micros / {{ micros(hours=1) }} + 0.05) as float) as hours_away,
    cast(ln(away_micros / {{ micros(days=1) }} + 1) as float) as days_away,
    cast(ln(known_micros / {{ micros(days=1) }} + 1) as float) as days_known,
    cast(ln(day_visits + 0.1) as float) as visits_day,
    cast(ln(week_visits + 0.1) as float) as visits_week,
    cast(ln(visits + 0.1) as float) as visits_half_year,
    cast(ln(hour_views + 0.1) as float) as views_hour,
    cast(ln(week_views + 0.1) as float) as views_week,
    cast(ln((timely_views + 0.3) / (month_views + 2)) as float) as usual_time,
    cast(ln((weekday_visits + 0.5) / (visits + 3.5)) as float) as usual_weekday,
    cast(ln(visits + 1) as float) as all_days,
    cast(ln((label_days + 2) / (visits + 1)) as float) as breadth,
    cast(3 / (3 + label_days) as float) as lightness,
    -- Someone who reads widely has a fair chance of viewing labels further down the popular list.
    cast(least(floor(13 + 1.5 * week_label_days), 40) as integer) as popular_depth
from sums
