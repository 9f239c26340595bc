-- One row per forecast and span as long as its horizon, with the visits that began in it. `days_back` is how long
-- before the cut the span starts: 0 for the horizon itself, else one of the 29 latest that had ended by the cut.
with days as (
    select
        horizons.horizon_id,
        visits.days_before,
        count(*) as visits,
        -- A span's last day counts only as far as the horizon reaches into it.
        count(case
            when
                {{ micros(days=1) }} - (clock.as_of_micros - visits.first_micros) % {{ micros(days=1) }}
                <= (horizons.length_micros - 1) % {{ micros(days=1) }} + 1
                then 1
        end) as early_visits
    from {{ ref('int_visits') }} as visits
    cross join {{ ref('int_as_of') }} as clock
    cross join {{ ref('int_horizons') }} as horizons
    group by horizons.horizon_id, visits.days_before
),

earlier_spans as (
    select
        cut_id,
        horizon_id,
        span_days,
        {{ each_number('span_days', 'span_days + 28') }} as days_back
    from {{ ref('int_cut_horizons') }}
),

spans as (
    select earlier_spans.*
    from earlier_spans
    inner join {{ ref('int_forecast_cuts') }} as cuts on earlier_spans.cut_id = cuts.cut_id
    where earlier_spans.days_back * {{ micros(days=1) }} <= cuts.history_micros
    union all
    select
        cut_id,
        horizon_id,
        span_days,
        0 as days_back
    from {{ ref('int_cut_horizons') }}
    where has_ended
)

select
    spans.cut_id,
    spans.horizon_id,
    spans.days_back,
    coalesce(sum(case
        when days.days_before = spans.cut_id + spans.days_back - spans.span_days then days.early_visits
        else days.visits
    end), 0) as visits
from spans
left join days
    on
        spans.horizon_id = days.horizon_id
        and spans.cut_id + spans.days_back - days.days_before between 1 and spans.span_days
group by spans.cut_id, spans.horizon_id, spans.days_back
