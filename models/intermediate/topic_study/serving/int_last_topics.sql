-- One row per user of the whole log and topic of their last visit, with their pools.
{{ config(materialized='table') }}

with last_visits as (
    select
        user_key,
        max_by(topic_set_id, (acted_micros, tie_rank)) as topic_set_id
    from {{ ref('int_trained_visits') }}
    where is_whole_log
    group by user_key
)

select
    pools.*,
    sets.topic_id as from_topic_id,
    sets.share
from last_visits
inner join {{ ref('int_topic_sets') }} as sets on last_visits.topic_set_id = sets.topic_set_id
inner join {{ ref('int_user_pools') }} as pools on last_visits.user_key = pools.user_key and pools.is_whole_log
