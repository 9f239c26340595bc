-- One row per forecast: how busy its horizon was expected to be, and how busy it was, against the weeks before.
-- Fits learn with the actual figure, so a holiday among the cuts misleads no weight. Forecasts use the expected one.
{{ config(materialized='table') }}

with spans as (
    select
        *,
        power(0.5, (days_back - min(nullif(days_back, 0)) over in_forecast) / 2) as level_worth,
        power(0.5, (days_back - min(nullif(days_back, 0)) over in_forecast) / 14) as pattern_worth
    from {{ ref('int_span_visits') }}
    window in_forecast as (partition by cut_id, horizon_id)
),

patterns as (
    select
        cut_id,
        horizon_id,
        sum(level_worth * visits) / sum(level_worth) as latest_visits,
        sum(pattern_worth * visits) / sum(pattern_worth) as usual_visits,
        sum(case when days_back % 7 = 0 then pattern_worth * visits else 0 end) as weekday_visits,
        sum(case when days_back % 7 = 0 then pattern_worth else 0 end) as weekdays
    from spans
    where days_back > 0
    group by cut_id, horizon_id
),

days as (
    select
        days_before,
        count(*) as visits
    from {{ ref('int_visits') }}
    group by days_before
),

histories as (
    select
        cuts.cut_id,
        sum(days.visits * power(0.5, (2 * (days.days_before - cuts.cut_id) + 1) / 14)) as week_visits,
        sum(days.visits) / greatest(cuts.history_micros, {{ micros(days=1) }}) as visits_per_micro
    from {{ ref('int_forecast_cuts') }} as cuts
    inner join days on cuts.cut_id <= days.days_before
    group by cuts.cut_id, cuts.history_micros
),

counts as (
    select
        cuts.cut_id,
        cuts.horizon_id,
        histories.week_visits,
        actual.visits as actual_visits,
        case
            when patterns.latest_visits is null then histories.visits_per_micro * cuts.length_micros
            when cuts.span_days >= 7 or patterns.usual_visits = 0 then patterns.latest_visits
            -- The latest level, times how this weekday compares with the others. An ordinary day has a small say.
            else
                patterns.latest_visits
                * (patterns.weekday_visits / patterns.usual_visits + 0.2) / (patterns.weekdays + 0.2)
        end as expected_visits
    from {{ ref('int_cut_horizons') }} as cuts
    inner join histories on cuts.cut_id = histories.cut_id
    left join patterns on cuts.cut_id = patterns.cut_id and cuts.horizon_id = patterns.horizon_id
    left join spans as actual
        on cuts.cut_id = actual.cut_id and cuts.horizon_id = actual.horizon_id and actual.days_back = 0
)

select
    cut_id,
    horizon_id,
    expected_visits,
    actual_visits,
    ln((expected_visits + 1) / (week_visits + 1)) as expected_traffic,
    ln((actual_visits + 1) / (week_visits + 1)) as actual_traffic
from counts
