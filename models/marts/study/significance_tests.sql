-- One row per pair of models, horizon, variant, measure and population that has users.
with tests as (
    {{ corrected_tests(ref('int_t_tests')) }}
)

select
    tests.kind,
    a.model as model_a,
    b.model as model_b,
    horizons.horizon,
    variants.label_depth,
    variants.frequency_filter,
    tests.measure,
    tests.population,
    tests.users,
    tests.mean_difference,
    tests.mean_difference / tests.standard_error as t_statistic,
    tests.p_value,
    tests.p_holm,
    tests.ci_low,
    tests.ci_high
from tests
inner join {{ ref('int_models') }} as a on tests.model_a_id = a.model_id
inner join {{ ref('int_models') }} as b on tests.model_b_id = b.model_id
inner join {{ ref('int_study_horizons') }} as horizons on tests.horizon_id = horizons.horizon_id
inner join {{ ref('int_variants') }} as variants on tests.variant_id = variants.scored_variant_id
where tests.kind = 'source' or variants.variant_id = {{ base_variant() }}
