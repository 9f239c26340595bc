-- One row per horizon and feature: its weight in the `share` of user_interests, as a part of all the weights.
with weights as (
    select
        weights.cut_id,
        weights.horizon_id,
        weights.feature,
        cuts.is_scored,
        weights.weight / sum(weights.weight) over (partition by weights.cut_id, weights.horizon_id) as weight
    from {{ ref('int_share_weights') }} as weights
    inner join {{ ref('int_cut_horizons') }} as cuts
        on weights.cut_id = cuts.cut_id and weights.horizon_id = cuts.horizon_id
),

by_feature as (
    select
        horizon_id,
        feature,
        max(case when cut_id = 0 then weight end) as weight,
        min(case when is_scored then weight end) as lowest_fold_weight,
        max(case when is_scored then weight end) as highest_fold_weight
    from weights
    group by horizon_id, feature
)

select
    fits.horizon,
    fits.horizon_hours,
    by_feature.feature,
    by_feature.weight,
    by_feature.lowest_fold_weight,
    by_feature.highest_fold_weight,
    defaults.weight / sum(defaults.weight) over (partition by defaults.horizon_id) as default_weight,
    fits.uses_default_weights,
    fits.returns as trails,
    fits.users
from by_feature
inner join {{ ref('int_default_weights') }} as defaults
    on by_feature.horizon_id = defaults.horizon_id and by_feature.feature = defaults.feature
inner join {{ ref('int_forecast_fits') }} as fits on by_feature.horizon_id = fits.horizon_id
where defaults.part = 'share'
