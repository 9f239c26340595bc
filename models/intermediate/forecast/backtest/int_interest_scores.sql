-- One row per scored forecast, model and user who came back: their `ndcg_at_10`.
{{ config(materialized='table') }}

with outcomes as (
    select
        outcomes.*,
        row_number() over (
            partition by outcomes.cut_id, outcomes.horizon_id, outcomes.user_key order by outcomes.views desc
        ) as rank
    from {{ ref('int_outcomes') }} as outcomes
    inner join {{ ref('int_cut_horizons') }} as cuts
        on outcomes.cut_id = cuts.cut_id and outcomes.horizon_id = cuts.horizon_id
    where cuts.is_scored and outcomes.label_id is not null
),

ideals as (
    select
        cut_id,
        horizon_id,
        user_key,
        sum(views / log2(rank + 1)) as gain
    from outcomes
    where rank <= 10
    group by cut_id, horizon_id, user_key
),

gains as (
    select
        lists.cut_id,
        lists.horizon_id,
        lists.model,
        lists.user_key,
        sum(coalesce(outcomes.views, 0) / log2(lists.rank + 1)) as gain
    from {{ ref('int_backtest_lists') }} as lists
    left join outcomes
        on
            lists.cut_id = outcomes.cut_id
            and lists.horizon_id = outcomes.horizon_id
            and lists.user_key = outcomes.user_key
            and lists.label_id = outcomes.label_id
    group by lists.cut_id, lists.horizon_id, lists.model, lists.user_key
)

select
    ideals.cut_id,
    ideals.horizon_id,
    models.model,
    ideals.user_key,
    coalesce(gains.gain, 0) / ideals.gain as total,
    cast(1 as bigint) as cases,
    cast(case when gains.gain is null then 0 else 1 end as bigint) as covered_cases
from ideals
cross join {{ ref('int_forecast_models') }} as models
left join gains
    on
        ideals.cut_id = gains.cut_id
        and ideals.horizon_id = gains.horizon_id
        and models.model = gains.model
        and ideals.user_key = gains.user_key
