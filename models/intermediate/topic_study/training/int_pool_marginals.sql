-- One row per pool and topic it visited, with the marginal model's probability. Any other topic has the pool's
-- `unseen_probability`.
{{ config(materialized='table') }}

with weights as (
    select
        members.pool_id,
        weights.topic_id,
        sum(weights.weight) as weight
    from {{ ref('int_topic_weights') }} as weights
    inner join {{ ref('int_pool_members') }} as members
        on weights.training_id = members.training_id and weights.user_key = members.user_key
    where members.trains_pool
    group by members.pool_id, weights.topic_id
)

select
    pools.training_id,
    weights.pool_id,
    pools.cohort,
    weights.topic_id,
    (1 - {{ setting('smoothing') }}) * weights.weight / sum(weights.weight) over (partition by weights.pool_id)
    + pools.unseen_probability as probability
from weights
inner join {{ ref('int_topic_pools') }} as pools on weights.pool_id = pools.pool_id
