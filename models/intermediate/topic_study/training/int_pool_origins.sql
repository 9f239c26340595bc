-- One row per pool and topic that it has a transition from: the total weights, and each chain's `rest`.
-- A chain gives the next topic  lift + rest * its marginal probability. From a topic with no row here, the rest is 1.
{{ config(materialized='table') }}

{%- set smoothing = setting('smoothing') %}

select
    training_id,
    pool_id,
    cohort,
    from_topic_id,
    sum(short_weight) as short_weight,
    sum(long_weight) as long_weight,
    cast({{ smoothing }} as double) as markov_rest,
    -- The timed model backs off to markov, which backs off to the marginal.
    cast({{ smoothing }} as double) * case when sum(short_weight) > 0 then {{ smoothing }} else 1 end as short_rest,
    cast({{ smoothing }} as double) * case when sum(long_weight) > 0 then {{ smoothing }} else 1 end as long_rest
from {{ ref('int_pool_transitions') }}
group by training_id, pool_id, cohort, from_topic_id
