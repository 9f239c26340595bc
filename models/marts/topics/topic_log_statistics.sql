-- One row: the figures with which the 2005 paper describes its log.
{{ config(tags=['published']) }}

with sets as (
    select * from {{ ref('int_topic_sets') }}
),

visited_pages as (
    select distinct
        page_id,
        topic_set_id
    from {{ ref('int_topic_visits') }}
),

pages as (
    select count(*) / sum(sets.share) as topics_per_url
    from visited_pages
    inner join sets on visited_pages.topic_set_id = sets.topic_set_id
),

user_topics as (
    select count(distinct sets.topic_id) as topics
    from {{ ref('int_user_transitions') }} as transitions
    inner join sets on transitions.to_set_id = sets.topic_set_id
    where not transitions.is_whole_log
    group by transitions.user_key
),

users as (
    select
        avg(topics) as topics_per_user,
        stddev_samp(topics) as topics_per_user_sd
    from user_topics
),

searches as (
    select
        cast(sum(queries) as bigint) as queries,
        cast(sum(clicks) as bigint) as clicks,
        cast(sum(words) as double) as words,
        cast(sum(sessions) as bigint) as sessions,
        cast(sum(session_actions) as double) as session_actions
    from {{ ref('int_search_activity') }}
)

select
    pages.topics_per_url,
    users.topics_per_user,
    users.topics_per_user_sd,
    searches.queries,
    searches.clicks,
    searches.words / searches.queries as words_per_query,
    searches.sessions,
    searches.session_actions / nullif(searches.sessions, 0) as actions_per_session
from pages
cross join users
cross join searches
