-- One row per listed page, with its set of topics. A set of one has its topic's id; larger sets are numbered on
-- from the last label.
{{ config(materialized='table') }}

with listed as (
    select distinct
        listings.listing_id,
        topics.topic_id
    from {{ ref('int_listing_labels') }} as listings
    inner join {{ ref('int_label_topics') }} as topics on listings.label_id = topics.label_id
),

listings as (
    select
        listing_id,
        min(topic_id) as first_topic_id,
        {{ greatest_first('topic_id') }} as topic_ids
    from listed
    group by listing_id
),

mixed as (
    select * from listings
    where {{ list_size('topic_ids') }} > 1
),

numbered as (
    {{ with_ordered_id('mixed', ['topic_ids'], 'set_number') }}
),

last_label as (
    select max(label_id) as label_id from {{ ref('int_label_topics') }}
)

select
    listing_id,
    first_topic_id as topic_set_id,
    false as is_mixed,
    topic_ids
from listings
where {{ list_size('topic_ids') }} = 1
union all
select
    numbered.listing_id,
    last_label.label_id + numbered.set_number as topic_set_id,
    true as is_mixed,
    numbered.topic_ids
from numbered
cross join last_label
