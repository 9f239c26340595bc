-- One row per horizon and measure: the blend beside its strongest rival.
with scores as (
    select * from {{ ref('forecast_scores') }}
),

rivals as (
    select * from scores
    where model != 'blend'
    qualify row_number() over (partition by horizon, measure order by round(score, 9) desc, model asc) = 1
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
    case
        when spread.is_one_label then 'unclear'
        when tests.p_holm < 0.05 and tests.mean_difference > 0 then 'better'
        when tests.p_holm < 0.05 and tests.mean_difference < 0 then 'worse'
        else 'unclear'
    end as verdict,
    blend.trails,
    blend.users
from scores as blend
cross join {{ ref('int_label_spread') }} as spread
inner join rivals on blend.horizon = rivals.horizon and blend.measure = rivals.measure
inner join {{ ref('forecast_tests') }} as tests
    on rivals.horizon = tests.horizon and rivals.measure = tests.measure and rivals.model = tests.model_b
where blend.model = 'blend'
