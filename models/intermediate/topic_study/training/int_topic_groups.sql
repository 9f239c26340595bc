-- One row per training and user with a visit in it, with the heaviest topic there, which names their group.
{{ config(materialized='table') }}

select
    weights.training_id,
    weights.is_whole_log,
    weights.user_key,
    users.is_outlier,
    {{ top_topic('weights.topic_id', 'weights.weight') }} as group_topic_id
from {{ ref('int_topic_weights') }} as weights
inner join {{ ref('int_topic_users') }} as users on weights.user_key = users.user_key
group by weights.training_id, weights.is_whole_log, weights.user_key, users.is_outlier
