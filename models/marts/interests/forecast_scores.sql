-- One row per model, horizon and measure that the backtest could score.
with means as (
    {{ mean_by_user(ref('int_forecast_user_scores'), ['model', 'horizon_id', 'measure']) }}
),

coverages as (
    select
        model,
        horizon_id,
        measure,
        sum(covered_cases) / sum(cases) as coverage
    from {{ ref('int_forecast_user_scores') }}
    group by model, horizon_id, measure
),

listed_users as (
    select
        horizon_id,
        count(distinct user_key) as users
    from {{ ref('int_scored_chances') }}
    group by horizon_id
),

scores as (
    select
        means.model,
        means.horizon_id,
        means.measure,
        means.mean as score,
        means.standard_error as user_standard_error,
        coverages.coverage,
        means.cases,
        means.users
    from means
    inner join coverages
        on
            means.model = coverages.model
            and means.horizon_id = coverages.horizon_id
            and means.measure = coverages.measure
    union all
    -- Gaps are taken cut by cut, so that one day's excess does not cancel another's shortfall.
    select
        'blend' as model,
        bands.horizon_id,
        'calibration_error' as measure,
        sum(abs(bands.expected_viewers - bands.actual_viewers)) / greatest(sum(bands.actual_viewers), 1) as score,
        null as user_standard_error,
        null as coverage,
        sum(bands.pairs) as cases,
        listed_users.users
    from {{ ref('int_calibration_bands') }} as bands
    inner join listed_users on bands.horizon_id = listed_users.horizon_id
    group by bands.horizon_id, listed_users.users
)

select
    scores.model,
    horizons.horizon,
    horizons.length_micros / {{ micros(hours=1) }} as horizon_hours,
    scores.measure,
    scores.score,
    scores.user_standard_error,
    scores.coverage,
    cast(scores.cases as bigint) as trails,
    scores.users
from scores
inner join {{ ref('int_horizons') }} as horizons on scores.horizon_id = horizons.horizon_id
