-- One row per label or category, horizon and user who is likely enough to view it, the likeliest first.
with members as (
    select
        audiences.audience_id,
        chances.user_key,
        {{ in_millionths('chances.probability') }} as millionths
    from {{ ref('int_audience_chances') }} as chances
    left join {{ ref('int_audiences') }} as audiences
        on
            chances.horizon_id = audiences.horizon_id
            and chances.label_id = audiences.label_id
            and chances.is_category = audiences.is_category
    where {{ in_millionths('chances.probability') }} / 1e6 >= {{ setting('min_probability') }}
),

ranked as (
    select
        *,
        row_number() over (partition by audience_id order by millionths desc, user_key asc) as rank,
        sum(cast(millionths as double)) over (
            partition by audience_id order by millionths desc, user_key asc rows unbounded preceding
        ) as millionths_so_far
    from members
)

select
    audiences.label,
    audiences.horizon,
    cast(ranked.rank as bigint) as rank,
    users.user_id,
    ranked.millionths / 1e6 as probability,
    ranked.millionths_so_far / 1e6 as expected_viewers,
    audiences.category
from ranked
left join {{ ref('int_known_users') }} as users on ranked.user_key = users.user_key
left join {{ ref('int_audiences') }} as audiences on ranked.audience_id = audiences.audience_id
