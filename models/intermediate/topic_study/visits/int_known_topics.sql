-- One row per topic that the directory or the visits hold, for the study and again for the whole log.
{{ config(materialized='table') }}

with sets as (
    select * from {{ ref('int_topic_sets') }}
),

visited_sets as (
    select distinct
        is_whole_log,
        to_set_id
    from {{ ref('int_user_transitions') }}
),

mentions as (
    select
        uses.is_whole_log,
        sets.topic_id,
        false as is_visited
    from sets
    cross join (values (false), (true)) as uses (is_whole_log)
    where sets.is_listed_topic
    union all
    select
        visited_sets.is_whole_log,
        sets.topic_id,
        true as is_visited
    from visited_sets
    inner join sets on visited_sets.to_set_id = sets.topic_set_id
)

select
    is_whole_log,
    topic_id,
    bool_or(is_visited) as is_visited
from mentions
group by is_whole_log, topic_id
