-- One row per visited topic, with its share of visits.
{{ config(tags=['published']) }}

with user_sets as (
    select
        user_key,
        topic_set_id,
        count(*) as visits
    from {{ ref('int_topic_visits') }}
    group by user_key, topic_set_id
),

whole_log as (
    select
        sets.topic_id,
        sum(user_sets.visits * sets.share) as visits,
        count(distinct user_sets.user_key) as users
    from user_sets
    inner join {{ ref('int_topic_sets') }} as sets on user_sets.topic_set_id = sets.topic_set_id
    group by sets.topic_id
),

studied as (
    select
        sets.topic_id,
        sum(transitions.visits * sets.share) as visits
    from {{ ref('int_user_transitions') }} as transitions
    inner join {{ ref('int_topic_sets') }} as sets on transitions.to_set_id = sets.topic_set_id
    where not transitions.is_whole_log
    group by sets.topic_id
)

select
    labels.label as topic,
    whole_log.visits,
    whole_log.visits / sum(whole_log.visits) over () as share,
    whole_log.users,
    coalesce(studied.visits, 0) / sum(studied.visits) over () as studied_share
from whole_log
inner join {{ ref('int_labels') }} as labels on whole_log.topic_id = labels.label_id
left join studied on whole_log.topic_id = studied.topic_id
order by whole_log.visits desc, labels.label_id asc
