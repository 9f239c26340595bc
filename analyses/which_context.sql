-- Which context should I use? One row per horizon, by ndcg_at_10, beside popularity and the trail blend.
with baselines as (
    select
        horizon,
        max(case when model = 'popular' then score end) as popular_score,
        max(case when model = 'blend' then score end) as blend_score
    from {{ ref('trail_forecast_scores') }}
    where measure = 'ndcg_at_10'
    group by horizon
)

select
    best.horizon,
    best.source as best_source,
    case when best.is_clear_winner then 'clear' else 'not clear' end as its_lead,
    round(best.score, 3) as score,
    round(baselines.popular_score, 3) as popular_score,
    round(baselines.blend_score, 3) as blend_score
from {{ ref('best_sources') }} as best
left join baselines on best.horizon = baselines.horizon
order by best.horizon_hours, best.horizon
