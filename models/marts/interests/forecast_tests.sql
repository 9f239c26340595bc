-- One row per horizon, measure and rival of the blend.
select
    'blend' as kind,
    'blend' as model_a,
    tests.rival as model_b,
    horizons.horizon,
    'full' as label_depth,
    'none' as frequency_filter,
    tests.measure,
    'all' as population,
    tests.users,
    tests.mean_difference,
    tests.mean_difference / tests.standard_error as t_statistic,
    tests.p_value,
    tests.p_holm,
    tests.ci_low,
    tests.ci_high
from ({{ corrected_tests(ref('int_forecast_t_tests'), family=['horizon_id', 'measure']) }}) as tests
inner join {{ ref('int_horizons') }} as horizons on tests.horizon_id = horizons.horizon_id
