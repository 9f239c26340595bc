-- One row per pool and previous topic set that a tested transition needs a prediction for.
with by_user as (
    select distinct
        training_id,
        user_key,
        from_set_id
    from {{ ref('int_tested_transitions') }}
)

select distinct
    members.training_id,
    members.pool_id,
    by_user.from_set_id
from by_user
inner join {{ ref('int_pool_members') }} as members
    on by_user.training_id = members.training_id and by_user.user_key = members.user_key
