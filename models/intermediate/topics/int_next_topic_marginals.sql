-- One row per topic in the directory or the log, with the population's marginal probability of it over the whole log.
-- All withheld topics share one `shown_topic_id`, so that their probability can be found, and taken out, in one piece.
{{ config(materialized='table') }}

with weights as (
    select
        topics.topic_id,
        sum(case when users.is_outlier then 0 else topics.weight end) as weight
    from {{ ref('int_user_topics') }} as topics
    inner join {{ ref('int_topic_users') }} as users on topics.user_key = users.user_key
    group by topics.topic_id
),

topics as (
    select
        sets.topic_id,
        weights.weight / nullif(sum(weights.weight) over (), 0) as share,
        count(*) over () as topics
    from {{ ref('int_topic_sets') }} as sets
    left join weights on sets.topic_id = weights.topic_id
    where sets.topic_count = 1 and (sets.is_listed_topic or weights.topic_id is not null)
),

-- Smoothing would offer every user a topic that only withheld pages gave anyone.
withheld as (
    select label_id as topic_id from {{ ref('int_withheld_labels') }}
    union distinct
    select sets.topic_id
    from {{ ref('int_withheld_listings') }} as listings
    inner join {{ ref('int_listing_topics') }} as listed on listings.listing_id = listed.listing_id
    inner join {{ ref('int_topic_sets') }} as sets on listed.topic_set_id = sets.topic_set_id
    where sets.topic_id not in (select weights.topic_id from weights)
)

select
    topics.topic_id,
    case when withheld.topic_id is null then topics.topic_id else {{ withheld_topic() }} end as shown_topic_id,
    topics.topics,
    -- When only outliers have visits there is nothing to estimate from, and the model is uniform.
    case
        when max(topics.share) over () is null then 1 / cast(topics.topics as double)
        else {{ marginal_probability('topics.share', 'topics.topics') }}
    end as probability
from topics
left join withheld on topics.topic_id = withheld.topic_id
