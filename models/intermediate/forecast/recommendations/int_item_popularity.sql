-- One row per cut and item that could be recommended then: its share of first visits, at six half-lives.
-- An item with few visitors, or a query string, may be somebody's private page.
{{ config(materialized='table') }}

with visits as (
    select
        visits.item_id,
        {{ day_number('clock.as_of_micros - visits.visited_micros') }} as days_before,
        (clock.as_of_micros - visits.visited_micros) % {{ micros(days=1) }} as micros_to_day_end
    from {{ ref('int_first_visits') }} as visits
    cross join {{ ref('int_as_of') }} as clock
),

days as (
    select
        item_id,
        days_before,
        count(*) as visitors,
        sum({{ faded('micros_to_day_end', hours=1) }}) as hour_visitors,
        sum({{ faded('micros_to_day_end', hours=6) }}) as six_hour_visitors,
        sum({{ faded('micros_to_day_end', days=1) }}) as day_visitors
    from visits
    group by item_id, days_before
),

sums as (
    select
        cuts.cut_id,
        items.item_number,
        items.label_id,
        sum(case when days.days_before = cuts.cut_id then days.hour_visitors else 0 end) as last_hour,
        sum(days.six_hour_visitors * power(0.5, 4 * (days.days_before - cuts.cut_id))) as six_hours,
        sum(days.day_visitors * power(0.5, days.days_before - cuts.cut_id)) as last_day,
        sum(days.visitors * power(0.5, (days.days_before - cuts.cut_id) / 7)) as last_week,
        sum(days.visitors * power(0.5, (days.days_before - cuts.cut_id) / 28)) as last_month,
        sum(days.visitors) as ever
    from days
    inner join {{ ref('int_items') }} as items on days.item_id = items.item_id
    inner join {{ ref('int_forecast_cuts') }} as cuts on days.days_before >= cuts.cut_id
    where not contains(items.page, '?')
    group by cuts.cut_id, items.item_number, items.label_id
    having sum(days.visitors) >= {{ setting('min_host_visitors') }}
)

-- Adding to each total keeps a quiet hour's few visitors from setting a trend.
select
    cut_id,
    item_number,
    label_id,
    last_hour / (sum(last_hour) over in_cut + 30) as visitors_hour,
    six_hours / (sum(six_hours) over in_cut + 30) as visitors_six_hours,
    last_day / (sum(last_day) over in_cut + 30) as visitors_day,
    last_week / (sum(last_week) over in_cut + 30) as visitors_week,
    last_month / (sum(last_month) over in_cut + 30) as visitors_month,
    ever / (sum(ever) over in_cut + 30) as visitors_ever
from sums
window in_cut as (partition by cut_id)
