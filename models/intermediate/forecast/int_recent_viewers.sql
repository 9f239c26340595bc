-- One row per horizon and label or category viewed in the span of that length which ends at `as_of`.
with label_users as (
    select
        horizons.horizon_id,
        days.user_key,
        days.label_id
    from {{ ref('int_label_days') }} as days
    cross join {{ ref('int_as_of') }} as clock
    inner join {{ ref('int_horizons') }} as horizons on days.last_micros > clock.as_of_micros - horizons.length_micros
    where days.label_id is not null
),

viewers as (
    select
        horizon_id,
        label_id,
        false as is_category,
        user_key
    from label_users
    union distinct
    select
        label_users.horizon_id,
        categories.category_id as label_id,
        true as is_category,
        label_users.user_key
    from label_users
    inner join {{ ref('int_categories') }} as categories on label_users.label_id = categories.label_id
)

select
    viewers.horizon_id,
    viewers.label_id,
    viewers.is_category,
    count(*) as viewers,
    count(case when users.first_micros <= clock.as_of_micros - horizons.length_micros then 1 end) as known_viewers
from viewers
inner join {{ ref('int_known_users') }} as users on viewers.user_key = users.user_key
inner join {{ ref('int_horizons') }} as horizons on viewers.horizon_id = horizons.horizon_id
cross join {{ ref('int_as_of') }} as clock
group by viewers.horizon_id, viewers.label_id, viewers.is_category
