-- One row per scored forecast, model, user who came back and label in their top ten.
with shares as (
    select
        shares.cut_id,
        shares.horizon_id,
        shares.user_key,
        shares.label_id,
        shares.share
    from {{ ref('int_label_shares') }} as shares
    inner join {{ ref('int_returns') }} as returns
        on
            shares.cut_id = returns.cut_id
            and shares.horizon_id = returns.horizon_id
            and shares.user_key = returns.user_key
    inner join {{ ref('int_cut_horizons') }} as cuts
        on returns.cut_id = cuts.cut_id and returns.horizon_id = cuts.horizon_id
    where shares.cut_id > 0 and cuts.is_scored and shares.is_contender
)

-- The candidates hold all that a rival could list: the user's own labels, then the most viewed.
select
    shares.cut_id,
    shares.horizon_id,
    models.model,
    shares.user_key,
    shares.label_id,
    row_number() over (
        partition by shares.cut_id, shares.horizon_id, models.model, shares.user_key
        order by
            case when models.model = 'blend' then round(shares.share, 9) else coalesce(rivals.score, 0) end desc,
            case when models.model = 'blend' then 0 else round(labels.most_viewed, 9) end desc,
            shares.label_id asc
    ) as rank
from shares
inner join {{ ref('int_label_features') }} as labels
    on shares.cut_id = labels.cut_id and shares.label_id = labels.label_id
cross join {{ ref('int_forecast_models') }} as models
left join {{ ref('int_rival_scores') }} as rivals
    on
        shares.cut_id = rivals.cut_id
        and models.model = rivals.model
        and shares.user_key = rivals.user_key
        and shares.label_id = rivals.label_id
qualify rank <= 10
