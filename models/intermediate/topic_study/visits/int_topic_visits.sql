-- One row per action on a usable page, for every user and the whole log, with the page's set of topics.
select
    actions.user_key,
    actions.acted_micros,
    actions.tie_rank,
    actions.page_id,
    coalesce(mixed_pages.topic_set_id, topics.topic_id) as topic_set_id
from {{ ref('int_topic_actions') }} as actions
inner join {{ ref('int_label_topics') }} as topics on actions.label_id = topics.label_id
left join {{ ref('int_mixed_topic_pages') }} as mixed_pages on actions.page_id = mixed_pages.page_id
