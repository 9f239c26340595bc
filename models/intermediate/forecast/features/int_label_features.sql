-- One row per cut and label viewed by then: its share of everyone's attention, and how often its viewers return to it.
-- A user counts once a day, however many pages they viewed.
{{ config(materialized='table') }}

with days as (
    select
        days.label_id,
        days.days_before,
        count(*) as visitors,
        sum({{ faded('(clock.as_of_micros - days.last_micros) % ' ~ micros(days=1), hours=1) }}) as hour_visitors,
        sum({{ faded('(clock.as_of_micros - days.last_micros) % ' ~ micros(days=1), days=1) }}) as day_visitors,
        sum(cast(days.timely_views as double) / days.views) as timely_visitors,
        sum(days.week_views) as week_views
    from {{ ref('int_label_days') }} as days
    cross join {{ ref('int_as_of') }} as clock
    where days.label_id is not null
    group by days.label_id, days.days_before
),

first_days as (
    select
        label_id,
        max(days_before) as days_before
    from {{ ref('int_label_days') }}
    group by user_key, label_id
),

newcomers as (
    select
        label_id,
        days_before,
        count(*) as users
    from first_days
    group by label_id, days_before
),

sums as (
    select
        cuts.cut_id,
        days.label_id,
        sum(case when days.days_before = cuts.cut_id then days.hour_visitors else 0 end) as hour_visitors,
        sum(days.day_visitors * power(0.5, days.days_before - cuts.cut_id)) as day_visitors,
        sum(days.visitors * power(0.5, (days.days_before - cuts.cut_id) / 28)) as month_visitors,
        sum(days.timely_visitors * power(0.5, (days.days_before - cuts.cut_id) / 7)) as timely_visitors,
        sum(days.week_views * power(0.5, (days.days_before - cuts.cut_id) / 7)) as week_views,
        (sum(days.visitors) + 1) / (sum(newcomers.users) + 1) as days_per_viewer
    from days
    inner join {{ ref('int_forecast_cuts') }} as cuts on days.days_before >= cuts.cut_id
    left join newcomers on days.label_id = newcomers.label_id and days.days_before = newcomers.days_before
    group by cuts.cut_id, days.label_id
),

-- Adding to each total keeps a quiet hour's few visitors from setting a trend.
shares as (
    select
        cut_id,
        label_id,
        hour_visitors / (sum(hour_visitors) over in_cut + 10) as popular_hour,
        day_visitors / (sum(day_visitors) over in_cut + 10) as popular_day,
        month_visitors / (sum(month_visitors) over in_cut + 10) as popular_month,
        timely_visitors / (sum(timely_visitors) over in_cut + 3) as popular_time_of_day,
        coalesce(week_views / nullif(sum(week_views) over in_cut, 0), 0) as most_viewed,
        ln(days_per_viewer) as loyalty
    from sums
    window in_cut as (partition by cut_id)
),

ranked as (
    select
        *,
        row_number() over (partition by cut_id order by round(most_viewed, 9) desc, label_id asc) as most_viewed_rank
    from shares
)

select
    cut_id,
    label_id,
    popular_hour,
    popular_day,
    popular_month,
    popular_time_of_day,
    most_viewed,
    ln(popular_month + 0.001) as popularity,
    loyalty,
    -- The ten that the rivals fill their lists with come first, then whatever is popular over any span.
    row_number() over (
        partition by cut_id
        order by
            most_viewed_rank <= 10 desc,
            round(greatest(popular_hour, popular_day, popular_month), 9) desc,
            label_id asc
    ) as place
from ranked
