-- One row per horizon, measure and rival: how far the blend is ahead, and the error of that by user.
{{ config(materialized='table') }}

with rivals as (
    select model from {{ ref('int_forecast_models') }}
    where model != 'blend'
),

-- Two models may list different users, but have the same cases.
gaps as (
    select
        scores.horizon_id,
        scores.measure,
        rivals.model,
        scores.user_key,
        sum(case when scores.model = 'blend' then scores.total else -scores.total end) as total,
        max(scores.cases) as cases
    from {{ ref('int_forecast_user_scores') }} as scores
    inner join rivals on scores.model in ('blend', rivals.model)
    group by scores.horizon_id, scores.measure, rivals.model, scores.user_key
),

means as (
    {{ mean_by_user('gaps', ['horizon_id', 'measure', 'model']) }}
)

select
    horizon_id,
    measure,
    model as rival,
    users,
    mean as mean_difference,
    case when standard_error >= 1e-12 then standard_error end as standard_error
from means
