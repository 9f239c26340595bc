-- One row per horizon and measure: the trail blend beside its strongest rival.
{{ config(tags=['published']) }}

with scores as (
    select * from {{ ref('trail_forecast_scores') }}
),

models as (
    select
        model_id,
        model
    from {{ ref('int_models') }}
    union all
    select
        model_id,
        model
    from {{ ref('int_blend_models') }}
),

tests as (
    select
        corrected.*,
        models.model as rival,
        horizons.horizon
    from ({{ corrected_tests(ref('int_blend_t_tests')) }}) as corrected
    inner join models on corrected.model_b_id = models.model_id
    inner join {{ ref('int_study_horizons') }} as horizons on corrected.horizon_id = horizons.horizon_id
),

-- A source wins a tie with a combination, whose name has a comma.
rivals as (
    select * from scores
    where model != 'blend'
    qualify row_number() over (
        partition by horizon, measure order by round(score, 9) desc, model like '%,%' asc, model asc
    ) = 1
)

select
    blend.horizon,
    blend.horizon_hours,
    blend.measure,
    blend.score as blend_score,
    rivals.model as rival,
    rivals.score as rival_score,
    blend.score / nullif(rivals.score, 0) as lift,
    tests.ci_low,
    tests.ci_high,
    tests.p_holm,
    -- Scores weigh trails and tests weigh users, so the two can point different ways.
    case
        when spread.is_one_label then 'unclear'
        when tests.p_holm < 0.05 and tests.mean_difference > 0 and blend.score > rivals.score then 'better'
        when tests.p_holm < 0.05 and tests.mean_difference < 0 and blend.score < rivals.score then 'worse'
        else 'unclear'
    end as verdict,
    blend.trails,
    blend.users
from scores as blend
cross join {{ ref('int_label_spread') }} as spread
inner join rivals on blend.horizon = rivals.horizon and blend.measure = rivals.measure
inner join tests on rivals.horizon = tests.horizon and rivals.measure = tests.measure and rivals.model = tests.rival
where blend.model = 'blend'
