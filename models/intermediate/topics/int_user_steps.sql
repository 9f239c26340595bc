-- One row per user, previous topic set and topic set in the whole log, with its visits and whether the last is one.
-- It feeds the per-user marts, so it passes over crawlers, and visits to withheld pages as if they had no label.
{{ config(materialized='table') }}

with visits as (
    select
        user_key,
        topic_set_id as to_set_id,
        lag(topic_set_id) over in_order as from_set_id,
        lead(topic_set_id) over in_order is null as is_last
    from {{ ref('int_topic_visits') }} as all_visits
    where
        not exists (
            select 1 from {{ ref('int_withheld_pages') }} as withheld
            where all_visits.page_id = withheld.page_id
        )
        and not exists (
            select 1 from {{ ref('int_topic_users') }} as users
            where all_visits.user_key = users.user_key and users.is_crawler
        )
    window in_order as ({{ visit_order() }})
)

select
    user_key,
    from_set_id,
    to_set_id,
    count(*) as visits,
    bool_or(is_last) as holds_last_visit
from visits
group by user_key, from_set_id, to_set_id
