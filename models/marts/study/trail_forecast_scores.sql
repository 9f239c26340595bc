-- One row per model, horizon and measure: the trail blend beside popularity, each source and each combination.
{{ config(tags=['published']) }}

with means as (
    {{ mean_scores(ref('int_blend_user_scores')) }}
),

scores as (
    select
        models.model,
        means.horizon_id,
        means.measure,
        means.score,
        means.user_standard_error,
        means.coverage,
        means.trails,
        means.users
    from means
    inner join {{ ref('int_blend_models') }} as models on means.model_id = models.model_id
    union all
    select
        model,
        horizon_id,
        measure,
        score,
        user_standard_error,
        coverage,
        trails,
        users
    from {{ ref('int_scores') }}
    where variant_id = {{ base_variant() }}
)

select
    scores.model,
    horizons.horizon,
    horizons.length_micros / {{ micros(hours=1) }} as horizon_hours,
    scores.measure,
    scores.score,
    scores.user_standard_error,
    scores.coverage,
    scores.trails,
    scores.users
from scores
inner join {{ ref('int_study_horizons') }} as horizons on scores.horizon_id = horizons.horizon_id
