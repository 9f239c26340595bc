-- One row per model, variant, horizon and measure.
{{ config(materialized='table') }}

with means as (
    {{ mean_scores(ref('int_user_scores')) }}
)

select
    means.*,
    errors.standard_error,
    models.kind,
    models.model,
    horizons.horizon
from means
inner join {{ ref('int_fold_errors') }} as errors
    on
        means.model_id = errors.model_id
        and means.variant_id = errors.variant_id
        and means.horizon_id = errors.horizon_id
        and means.measure = errors.measure
inner join {{ ref('int_models') }} as models on means.model_id = models.model_id
inner join {{ ref('int_study_horizons') }} as horizons on means.horizon_id = horizons.horizon_id
