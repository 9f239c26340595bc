-- One row per view, or per search row, as `topic_events` says. `label_id` is null unless the page is usable.
select
    user_key,
    viewed_micros as acted_micros,
    tie_rank,
    page_id,
    label_id
from {{ ref('int_views') }}
where {{ studies_topics_of('page_views') }}
union all
select
    user_key,
    acted_micros,
    tie_rank,
    page_id,
    label_id
from {{ ref('int_topic_searches') }}
where {{ studies_topics_of('search_clicks') }}
