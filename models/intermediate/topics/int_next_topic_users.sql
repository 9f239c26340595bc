-- One row per user with a visit: their group over the whole log, and the topic set of their last visit.
{{ config(materialized='table') }}

with user_groups as (
    select
        user_key,
        {{ heaviest_topic('topic_id', 'weight') }} as group_topic_id
    from {{ ref('int_user_topics') }}
    group by user_key
)

select
    users.user_key,
    users.user_id,
    users.is_outlier,
    user_groups.group_topic_id,
    steps.to_set_id as last_set_id
from {{ ref('int_topic_users') }} as users
inner join user_groups on users.user_key = user_groups.user_key
inner join {{ ref('int_user_steps') }} as steps on users.user_key = steps.user_key
where steps.holds_last_visit
