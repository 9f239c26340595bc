-- One row per training and user with a visit in it, with their three pools.
{{ config(materialized='table') }}

select
    users.training_id,
    users.is_whole_log,
    users.user_key,
    users.is_outlier,
    own.pool_id as individual_pool_id,
    peers.pool_id as group_pool_id,
    everyone.pool_id as population_pool_id,
    everyone.topics,
    everyone.unseen_probability
from {{ ref('int_topic_groups') }} as users
inner join {{ ref('int_topic_pools') }} as own on users.training_id = own.training_id and users.user_key = own.user_key
inner join {{ ref('int_topic_pools') }} as peers
    on users.training_id = peers.training_id and users.group_topic_id = peers.group_topic_id
inner join {{ ref('int_topic_pools') }} as everyone
    on users.training_id = everyone.training_id and everyone.cohort = 'population'
