-- One row per horizon and label or category viewed in the span of that length which ends at `as_of`.
with label_users as (
    select
        horizons.horizon_id,
        days.user_key,
        days.label_id
    from {{ ref('int_label_days') }} as days
    cross join {{ ref('int_as_of') }} as clock
    inner join {{ ref('int_horizons') }} as horizons on days.last_micros > clock.as_of_micros - horizons.length_micros
),

viewers as (
    select distinct
        label_users.horizon_id,
        ancestors.ancestor_id as label_id,
        label_users.user_key
    from label_users
    inner join {{ ref('int_label_ancestors') }} as ancestors on label_users.label_id = ancestors.label_id
),

arrivals as (
    select
        user_key,
        min(first_micros) as first_micros
    from {{ ref('int_visits') }}
    group by user_key
)

select
    viewers.horizon_id,
    viewers.label_id,
    count(*) as viewers,
    count(case when arrivals.first_micros <= clock.as_of_micros - horizons.length_micros then 1 end) as known_viewers
from viewers
inner join arrivals on viewers.user_key = arrivals.user_key
inner join {{ ref('int_horizons') }} as horizons on viewers.horizon_id = horizons.horizon_id
cross join {{ ref('int_as_of') }} as clock
group by viewers.horizon_id, viewers.label_id
