-- One row per horizon and label or category: the known users expected to view it, beside the span just ended.
with listed as (
    select
        horizon_id,
        label_id,
        sum(probability) as viewers
    from {{ ref('int_audience_chances') }}
    group by horizon_id, label_id
),

unlisted as (
    select
        unlisted.horizon_id,
        ancestors.ancestor_id as label_id,
        sum(unlisted.viewers) as viewers
    from {{ ref('int_unlisted_viewers') }} as unlisted
    inner join {{ ref('int_label_ancestors') }} as ancestors on unlisted.label_id = ancestors.label_id
    group by unlisted.horizon_id, ancestors.ancestor_id
),

everyone as (
    select
        horizon_id,
        sum(return_chance) as returns
    from {{ ref('int_return_chances') }}
    where cut_id = 0
    group by horizon_id
),

-- Only those who come and view nothing listed in a category can add to it.
expected as (
    select
        listed.horizon_id,
        listed.label_id,
        listed.viewers + (everyone.returns - listed.viewers) * (1 - exp(-unlisted.viewers / everyone.returns))
            as viewers
    from listed
    inner join unlisted on listed.horizon_id = unlisted.horizon_id and listed.label_id = unlisted.label_id
    inner join everyone on listed.horizon_id = everyone.horizon_id
)

select
    labels.label,
    horizons.horizon,
    expected.viewers as expected_viewers,
    coalesce(recent.viewers, 0) as recent_viewers,
    coalesce(recent.known_viewers, 0) as recent_known_viewers,
    -- The forecast is of known users alone, so strangers are left out of what it is compared with.
    expected.viewers / nullif(recent.known_viewers, 0) - 1 as change
from expected
inner join {{ ref('int_horizons') }} as horizons on expected.horizon_id = horizons.horizon_id
inner join {{ ref('int_labels') }} as labels on expected.label_id = labels.label_id
left join {{ ref('int_recent_viewers') }} as recent
    on expected.horizon_id = recent.horizon_id and expected.label_id = recent.label_id
