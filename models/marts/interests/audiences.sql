-- One row per label or category, horizon and user who is likely enough to view it, the likeliest first.
with ranked as (
    select
        horizon_id,
        label_id,
        user_key,
        probability,
        row_number() over in_audience as rank,
        sum(probability) over (in_audience rows between unbounded preceding and current row) as expected_viewers
    from {{ ref('int_audience_chances') }}
    where probability >= {{ setting('min_probability') }}
    window in_audience as (partition by label_id, horizon_id order by round(probability, 9) desc, user_key asc)
)

select
    labels.label,
    horizons.horizon,
    cast(ranked.rank as bigint) as rank,
    users.user_id,
    ranked.probability,
    ranked.expected_viewers
from ranked
inner join {{ ref('int_known_users') }} as users on ranked.user_key = users.user_key
inner join {{ ref('int_horizons') }} as horizons on ranked.horizon_id = horizons.horizon_id
inner join {{ ref('int_labels') }} as labels on ranked.label_id = labels.label_id
