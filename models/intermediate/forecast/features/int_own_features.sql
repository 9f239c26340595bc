-- One row per cut, user and label that they have viewed: its part in their own history, counted in five ways.
{{ config(materialized='table') }}

with days as (
    select
        days.*,
        users.cut_id,
        days.days_before - users.cut_id as days_ago,
        {{ faded('users.cut_micros - days.last_micros', days=7) }} as week_worth,
        {{ faded('users.cut_micros - days.last_micros', days=28) }} as month_worth,
        {{ faded('users.cut_micros - days.last_micros', days=182) }} as half_year_worth
    from {{ ref('int_label_days') }} as days
    inner join {{ ref('int_cut_users') }} as users on days.user_key = users.user_key
    where days.days_before >= users.cut_id and days.label_id is not null
),

sums as (
    select
        cut_id,
        user_key,
        label_id,
        sum(half_year_worth * views) as views,
        sum(week_worth * views) as week_views,
        sum(month_worth * timely_views) as timely_views,
        sum(week_worth) as week_days,
        sum(month_worth) as month_days,
        sum(half_year_worth) as days,
        sum(case when days_ago % 7 = 6 then half_year_worth else 0 end) as weekday_days
    from days
    group by cut_id, user_key, label_id
),

totals as (
    select
        cut_id,
        user_key,
        sum(views) as views,
        sum(week_views) as week_views,
        sum(timely_views) as timely_views,
        sum(month_days) as month_days,
        sum(weekday_days) as weekday_days
    from sums
    group by cut_id, user_key
)

-- Adding to each total keeps a handful of views from looking like a settled taste.
select
    sums.cut_id,
    sums.user_key,
    sums.label_id,
    cast(sums.views / (totals.views + 3) as float) as historic,
    cast(sums.week_views / (totals.week_views + 3) as float) as recent,
    -- A single day is no habit, so most of one is taken off.
    cast(greatest(sums.month_days - 0.7, 0) / (totals.month_days + 3) as float) as habit,
    cast(sums.timely_views / (totals.timely_views + 2) as float) as time_of_day,
    cast(sums.weekday_days / (totals.weekday_days + 2) as float) as day_of_week,
    cast(sums.week_days as float) as week_days,
    cast(sums.days as float) as days
from sums
inner join totals on sums.cut_id = totals.cut_id and sums.user_key = totals.user_key
