-- One row per pool and user in it. An outlier trains only their own.
{{ config(materialized='table') }}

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
cross join (values ('individual'), ('group'), ('population')) as cohorts (cohort)
