-- One row per scored forecast, model, label with 20 viewers or more, and user whom the model listed or who viewed it.
-- `score` is null for a viewer who was not listed.
with viewers as (
    select
        outcomes.cut_id,
        outcomes.horizon_id,
        outcomes.label_id,
        outcomes.user_key
    from {{ ref('int_outcomes') }} as outcomes
    inner join {{ ref('int_cut_horizons') }} as cuts
        on outcomes.cut_id = cuts.cut_id and outcomes.horizon_id = cuts.horizon_id
    where cuts.is_scored and outcomes.label_id is not null
    qualify count(*) over (partition by outcomes.cut_id, outcomes.horizon_id, outcomes.label_id) >= 20
),

labels as (
    select distinct
        cut_id,
        horizon_id,
        label_id
    from viewers
),

mentions as (
    select
        labels.*,
        'blend' as model,
        chances.user_key,
        chances.probability as score,
        0 as viewed
    from {{ ref('int_scored_chances') }} as chances
    inner join labels
        on
            chances.cut_id = labels.cut_id
            and chances.horizon_id = labels.horizon_id
            and chances.label_id = labels.label_id
    union all
    select
        labels.*,
        rivals.model,
        rivals.user_key,
        rivals.score,
        0 as viewed
    from {{ ref('int_rival_scores') }} as rivals
    inner join labels on rivals.cut_id = labels.cut_id and rivals.label_id = labels.label_id
    union all
    select
        viewers.cut_id,
        viewers.horizon_id,
        viewers.label_id,
        models.model,
        viewers.user_key,
        null as score,
        1 as viewed
    from viewers
    cross join {{ ref('int_forecast_models') }} as models
)

select
    cut_id,
    horizon_id,
    model,
    label_id,
    user_key,
    max(score) as score,
    max(viewed) as viewed
from mentions
group by cut_id, horizon_id, model, label_id, user_key
