-- One row per topic of the whole log: whether it is withheld, and the population's marginal probability of it.
{{ config(materialized='table') }}

with topics as (
    select * from {{ ref('int_known_topics') }}
    where is_whole_log
),

population as (
    select distinct
        population_pool_id as pool_id,
        unseen_probability
    from {{ ref('int_user_pools') }}
    where is_whole_log
),

of_withheld_listings as (
    select distinct sets.topic_id
    from {{ ref('int_withheld_listings') }} as listings
    inner join {{ ref('int_listing_topics') }} as listed on listings.listing_id = listed.listing_id
    inner join {{ ref('int_topic_sets') }} as sets on listed.topic_set_id = sets.topic_set_id
)

select
    topics.topic_id,
    topics.is_visited,
    -- Smoothing would offer every user a topic that only withheld pages gave anyone.
    withheld.label_id is not null or (of_withheld_listings.topic_id is not null and not topics.is_visited)
        as is_withheld,
    coalesce(marginals.probability, population.unseen_probability) as probability
from topics
cross join population
left join {{ ref('int_pool_marginals') }} as marginals
    on population.pool_id = marginals.pool_id and topics.topic_id = marginals.topic_id
left join {{ ref('int_withheld_labels') }} as withheld on topics.topic_id = withheld.label_id
left join of_withheld_listings on topics.topic_id = of_withheld_listings.topic_id
