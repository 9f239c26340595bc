-- One row per rival of the blend, horizon, measure and population with users: what the t-test needs to know.
{{ config(materialized='table') }}

with rivals as (
    select
        'blend' as kind,
        blend.model_id as model_a_id,
        others.model_id as model_b_id,
        horizons.horizon_id,
        blend.variant_id,
        measures.measure
    from {{ ref('int_forecast_models') }} as blend
    inner join {{ ref('int_forecast_models') }} as others on blend.model_id != others.model_id
    cross join {{ ref('int_horizons') }} as horizons
    cross join {{ measure_rows() }}
    where blend.model = 'blend'
),

covered as (
    {{ covered_differences('rivals', ref('int_forecast_trail_scores')) }}
)

select *
from (
    {{ paired_differences('rivals', 'covered', ref('int_forecast_user_scores')) }}
) as differences
