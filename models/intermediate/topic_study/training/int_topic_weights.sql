-- One row per training, user and topic they visited in it, with the weight of those visits.
{{ config(materialized='table') }}

with by_period as (
    select
        transitions.period,
        transitions.user_key,
        sets.topic_id,
        sum(transitions.visits * sets.share) as weight
    from {{ ref('int_user_transitions') }} as transitions
    inner join {{ ref('int_topic_sets') }} as sets on transitions.to_set_id = sets.topic_set_id
    group by transitions.period, transitions.user_key, sets.topic_id
)

select
    trainings.training_id,
    trainings.is_whole_log,
    by_period.user_key,
    by_period.topic_id,
    sum(by_period.weight) as weight
from by_period
inner join {{ ref('int_topic_trainings') }} as trainings on by_period.period is not distinct from trainings.period
group by trainings.training_id, trainings.is_whole_log, by_period.user_key, by_period.topic_id
