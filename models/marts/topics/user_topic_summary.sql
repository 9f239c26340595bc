-- One row per user with an action, over the whole log.
{{ config(tags=['published'], pre_hook="{% do trailcast.require_extras() %}") }}

with sets as (
    select * from {{ ref('int_topic_sets') }}
),

transitions as (
    select * from {{ ref('int_user_transitions') }}
    where is_whole_log
),

set_pairs as (
    select distinct
        from_set_id,
        to_set_id
    from transitions
),

overlapping_sets as (
    select distinct set_pairs.*
    from set_pairs
    inner join sets as from_sets on set_pairs.from_set_id = from_sets.topic_set_id
    inner join sets as to_sets on set_pairs.to_set_id = to_sets.topic_set_id and from_sets.topic_id = to_sets.topic_id
),

visits as (
    select
        transitions.user_key,
        sum(transitions.visits) as visits,
        sum(case
            when transitions.from_set_id is not null and overlapping_sets.to_set_id is null then transitions.visits
        end) as topic_shifts
    from transitions
    left join overlapping_sets
        on transitions.from_set_id = overlapping_sets.from_set_id and transitions.to_set_id = overlapping_sets.to_set_id
    group by transitions.user_key
),

-- The next heaviest topic stands in for a withheld one, since a blank would give it away.
shown_topics as (
    select
        user_key,
        count(*) as topics,
        {{ top_topic('topic_id', 'weight') }} as group_topic_id
    from {{ ref('int_topic_weights') }}
    where is_whole_log and topic_id not in (select withheld.label_id from {{ ref('int_withheld_labels') }} as withheld)
    group by user_key
)

select
    users.user_id,
    users.is_studied,
    users.actions,
    coalesce(searches.queries, 0) as queries,
    coalesce(searches.clicks, 0) as clicks,
    cast(coalesce(visits.visits, 0) as bigint) as visits,
    coalesce(shown_topics.topics, 0) as topics,
    cast(coalesce(visits.topic_shifts, 0) as bigint) as topic_shifts,
    labels.label as topic_group
from {{ ref('int_topic_users') }} as users
left join {{ ref('int_search_activity') }} as searches on users.user_id = searches.user_id
left join visits on users.user_key = visits.user_key
left join shown_topics on users.user_key = shown_topics.user_key
left join {{ ref('int_labels') }} as labels on shown_topics.group_topic_id = labels.label_id
