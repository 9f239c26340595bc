-- One row per pool and pair of topics seen in it, with the weight of its short and its long transitions.
{{ config(materialized='table') }}

-- A transition from j topics to k gives each pair 1/(jk).
with between_topics as (
    select
        transitions.period,
        transitions.user_key,
        transitions.is_short,
        from_sets.topic_id as from_topic_id,
        to_sets.topic_id as to_topic_id,
        transitions.visits * from_sets.share * to_sets.share as weight
    from {{ ref('int_user_transitions') }} as transitions
    inner join {{ ref('int_topic_sets') }} as from_sets on transitions.from_set_id = from_sets.topic_set_id
    inner join {{ ref('int_topic_sets') }} as to_sets on transitions.to_set_id = to_sets.topic_set_id
),

pools_by_period as (
    select
        members.*,
        trainings.period
    from {{ ref('int_pool_members') }} as members
    inner join {{ ref('int_topic_trainings') }} as trainings on members.training_id = trainings.training_id
    where members.trains_pool
)

select
    pools.training_id,
    pools.pool_id,
    pools.cohort,
    between_topics.from_topic_id,
    between_topics.to_topic_id,
    sum(case when between_topics.is_short then between_topics.weight else 0 end) as short_weight,
    sum(case when between_topics.is_short then 0 else between_topics.weight end) as long_weight
from between_topics
inner join pools_by_period as pools
    on between_topics.user_key = pools.user_key and between_topics.period is not distinct from pools.period
group by pools.training_id, pools.pool_id, pools.cohort, between_topics.from_topic_id, between_topics.to_topic_id
