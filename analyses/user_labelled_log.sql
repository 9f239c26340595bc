-- One user's log with the topics of each page: Table 1 of the 2005 paper. It shows personal data, withholding nothing.
-- The var `analysis_user` names the user; by default it is the studied user with the most actions.
with chosen as (
    select
        user_key,
        user_id
    from {{ ref('int_topic_users') }}
    where user_id = coalesce({{ argument('analysis_user') }}, user_id)
    order by is_studied desc, actions desc, user_id asc
    limit 1
),

page_topics as (
    select
        visits.page_id,
        labels.label,
        row_number() over (partition by visits.page_id order by labels.label_id) as place
    from {{ ref('int_topic_visits') }} as visits
    inner join chosen on visits.user_key = chosen.user_key
    inner join {{ ref('int_topic_sets') }} as sets on visits.topic_set_id = sets.topic_set_id
    inner join {{ ref('int_labels') }} as labels on sets.topic_id = labels.label_id
    group by visits.page_id, labels.label_id, labels.label
),

entries as (
    select distinct
        searches.acted_micros,
        0 as tie_rank,
        'query' as action,
        searches.query as value,
        cast(null as integer) as page_id
    from {{ ref('int_search_actions') }} as searches
    inner join chosen on searches.user_id = chosen.user_id
    where searches.acted_micros is not null
    union all
    select
        actions.acted_micros,
        actions.tie_rank,
        case when {{ studies_topics_of('page_views') }} then 'view' else 'click' end as action,
        pages.page as value,
        actions.page_id
    from {{ ref('int_topic_actions') }} as actions
    inner join chosen on actions.user_key = chosen.user_key
    inner join {{ ref('int_pages') }} as pages on actions.page_id = pages.page_id
)

select
    chosen.user_id,
    (entries.acted_micros - calendar.start_micros) / 1e6 as elapsed_seconds,
    entries.action,
    entries.value,
    first_topics.label as first_topic,
    second_topics.label as second_topic
from entries
cross join chosen
cross join {{ ref('int_topic_calendar') }} as calendar
left join page_topics as first_topics on entries.page_id = first_topics.page_id and first_topics.place = 1
left join page_topics as second_topics on entries.page_id = second_topics.page_id and second_topics.place = 2
order by entries.acted_micros, entries.tie_rank, entries.value
