-- One row per horizon, fold of users held out and pair of features: what the other folds say, for the solver.
{%- set least_part_of_default = 0.01 %}

with folds as (
    select distinct user_fold from {{ ref('int_blend_trails') }}
),

other_folds as (
    select
        horizons.horizon_id,
        folds.user_fold as held_out_fold,
        defaults.feature,
        others.feature as other_feature,
        defaults.weight as prior_weight,
        coalesce(sum(sums.product), 0) as product,
        coalesce(sum(sums.target_product), 0) as target_product,
        sum(sums.users) as users
    from {{ ref('int_study_horizons') }} as horizons
    cross join folds
    cross join {{ ref('int_blend_defaults') }} as defaults
    cross join {{ ref('int_blend_defaults') }} as others
    left join {{ ref('int_blend_sums') }} as sums
        on
            horizons.horizon_id = sums.horizon_id
            and folds.user_fold != sums.user_fold
            and defaults.feature = sums.feature
            and others.feature = sums.other_feature
    group by horizons.horizon_id, folds.user_fold, defaults.feature, others.feature, defaults.weight
)

select
    *,
    -- The default counts as one more user. For a feature that no trail speaks of, any pull keeps the default.
    coalesce(
        max(case when feature = other_feature and product > 0 then product / users end)
            over (partition by horizon_id, held_out_fold, feature),
        1
    ) as pull,
    -- Above 0, so that a label which only this feature knows still ranks by it.
    prior_weight * {{ least_part_of_default }} as least_weight
from other_folds
