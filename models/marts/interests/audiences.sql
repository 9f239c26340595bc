-- One row per label or category, horizon and user who is likely enough to view it, the likeliest first.
with ranked as (
    select
        horizon_id,
        label_id,
        is_category,
        user_key,
        probability,
        row_number() over (
            partition by label_id, is_category, horizon_id order by round(probability, 9) desc, user_key asc
        ) as rank,
        sum(probability) over (
            partition by label_id, is_category, horizon_id order by round(probability, 9) desc, user_key asc
            rows between unbounded preceding and current row
        ) as expected_viewers
    from {{ ref('int_audience_chances') }}
    where probability >= {{ setting('min_probability') }}
)

select
    audiences.label,
    horizons.horizon,
    cast(ranked.rank as bigint) as rank,
    users.user_id,
    ranked.probability,
    ranked.expected_viewers,
    audiences.category
from ranked
left join {{ ref('int_known_users') }} as users on ranked.user_key = users.user_key
left join {{ ref('int_horizons') }} as horizons on ranked.horizon_id = horizons.horizon_id
left join {{ ref('int_audiences') }} as audiences
    on ranked.label_id = audiences.label_id and ranked.is_category = audiences.is_category
