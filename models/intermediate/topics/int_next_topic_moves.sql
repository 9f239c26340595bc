-- One row per pool and pair of topics seen in the whole log, with its weight. An outlier trains only their own pool.
-- Of a user's own pairs, only those that leave a topic of their last visit are ever asked for.
{{ config(materialized='table') }}

with transitions as (
    {{ topic_pairs(ref('int_user_steps'), ref('int_topic_sets')) }}
),

individuals as (
    select
        transitions.user_key,
        users.group_topic_id,
        users.is_outlier,
        transitions.from_topic_id,
        topics.shown_topic_id as to_topic_id,
        transitions.weight,
        last_topics.topic_id is not null as leaves_last_topic
    from transitions
    inner join {{ ref('int_next_topic_users') }} as users on transitions.user_key = users.user_key
    inner join {{ ref('int_next_topic_marginals') }} as topics on transitions.to_topic_id = topics.topic_id
    left join {{ ref('int_topic_sets') }} as last_topics
        on users.last_set_id = last_topics.topic_set_id and transitions.from_topic_id = last_topics.topic_id
),

pooled as (
    {{ in_each_pool('individuals') }}
)

select
    pool_key,
    from_topic_id,
    to_topic_id,
    sum(weight) as weight
from pooled
where case when pool_key = user_key then leaves_last_topic else not is_outlier end
group by pool_key, from_topic_id, to_topic_id
