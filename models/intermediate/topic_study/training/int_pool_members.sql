-- One row per pool and user in it. An outlier trains only their own.
{{ config(materialized='table') }}

with tested as (
    select distinct
        training_id,
        user_key
    from {{ ref('int_tested_transitions') }}
)

select
    users.training_id,
    users.user_key,
    cohorts.cohort,
    case cohorts.cohort
        when 'individual' then users.individual_pool_id
        when 'group' then users.group_pool_id
        else users.population_pool_id
    end as pool_id,
    cohorts.cohort = 'individual' or not users.is_outlier as trains_pool
from {{ ref('int_user_pools') }} as users
left join tested on users.training_id = tested.training_id and users.user_key = tested.user_key
cross join (values ('individual'), ('group'), ('population')) as cohorts (cohort)
-- On a site many never come back, and nothing would be asked of their own pools.
where cohorts.cohort != 'individual' or users.is_whole_log or tested.user_key is not null
