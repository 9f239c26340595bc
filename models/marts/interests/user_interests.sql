-- One row per known user, horizon and label in their top ten.
with ranked as (
    select
        horizon_id,
        user_key,
        label_id,
        share,
        probability,
        main_source,
        row_number() over in_list as rank,
        sum(share) over (in_list rows between unbounded preceding and unbounded following) as all_shares
    from {{ ref('int_label_chances') }}
    where cut_id = 0
    window in_list as (partition by user_key, horizon_id order by round(share, 9) desc, label_id asc)
    qualify rank <= 10
)

select
    users.user_id,
    horizons.horizon,
    cast(ranked.rank as bigint) as rank,
    labels.label,
    ranked.share / greatest(ranked.all_shares, 1) as share,
    ranked.probability,
    ranked.main_source,
    {{ from_micros('clock.as_of_micros') }} as as_of,
    {{ from_micros('features.last_seen_micros') }} as last_seen_at
from ranked
inner join {{ ref('int_known_users') }} as users on ranked.user_key = users.user_key
inner join {{ ref('int_user_features') }} as features on ranked.user_key = features.user_key and features.cut_id = 0
inner join {{ ref('int_horizons') }} as horizons on ranked.horizon_id = horizons.horizon_id
inner join {{ ref('int_labels') }} as labels on ranked.label_id = labels.label_id
cross join {{ ref('int_as_of') }} as clock
