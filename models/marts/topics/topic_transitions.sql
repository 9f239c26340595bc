-- One row per pair of topics seen in a transition of period 1: the paper's Table 2.
{{ config(tags=['papers', 'published']) }}

with labels as (
    select * from {{ ref('int_labels') }}
),

transitions as (
    select
        seen.from_topic_id,
        seen.to_topic_id,
        seen.short_weight + seen.long_weight as weight
    from {{ ref('int_pool_transitions') }} as seen
    inner join {{ ref('int_topic_pools') }} as pools on seen.pool_id = pools.pool_id
    inner join {{ ref('int_topic_splits') }} as splits on pools.training_id = splits.training_id
    where pools.cohort = 'population' and splits.test_period = 1 and splits.scope = 'all'
)

select
    from_labels.label as from_topic,
    to_labels.label as to_topic,
    transitions.weight / sum(transitions.weight) over (partition by transitions.from_topic_id) as probability,
    transitions.weight as transitions
from transitions
inner join labels as from_labels on transitions.from_topic_id = from_labels.label_id
inner join labels as to_labels on transitions.to_topic_id = to_labels.label_id
