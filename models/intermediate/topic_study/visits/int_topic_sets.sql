-- One row per set of topics that a page can have, and topic in it. A set of k topics gives each a share of 1/k.
{{ config(materialized='table') }}

with listed_sets as (
    select distinct
        topic_set_id,
        topic_ids,
        {{ list_size('topic_ids') }} as topic_count
    from {{ ref('int_listing_topics') }}
),

listed as (
    {{ list_rows('listed_sets', ['topic_set_id', 'topic_count'], {'topic_id': 'topic_ids'}) }}
),

-- A site's vote can elect a topic that no page is listed under.
members as (
    select
        topic_set_id,
        topic_id,
        topic_count
    from listed
    union distinct
    select
        topic_id as topic_set_id,
        topic_id,
        1 as topic_count
    from {{ ref('int_label_topics') }}
)

select
    topic_set_id,
    topic_id,
    topic_count,
    1 / cast(topic_count as double) as share,
    topic_id in (select listed.topic_id from listed) as is_listed_topic
from members
