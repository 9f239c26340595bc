-- One row per training, tested user, previous topic set and kind of gap, with the blended model's likeliest topic.
-- It chooses among the topics the user has gone on to, and the timed predictions of their group and the population.
{{ config(materialized='table') }}

with sets as (
    select * from {{ ref('int_topic_sets') }}
),

questions as (
    select distinct
        training_id,
        user_key,
        from_set_id,
        is_short
    from {{ ref('int_tested_transitions') }}
    where {{ builds_extras() }}
),

asked_pools as (
    select
        questions.*,
        members.pool_id,
        members.cohort
    from questions
    inner join {{ ref('int_pool_members') }} as members
        on questions.training_id = members.training_id and questions.user_key = members.user_key
),

suggestions as (
    select
        asked.*,
        own.to_topic_id as topic_id
    from asked_pools as asked
    inner join sets on asked.from_set_id = sets.topic_set_id
    inner join {{ ref('int_pool_transitions') }} as own
        on asked.pool_id = own.pool_id and sets.topic_id = own.from_topic_id
    where asked.cohort = 'individual'
    union all
    select
        asked.*,
        case when gaps.is_short then others.short_topic_id else others.long_topic_id end as topic_id
    from asked_pools as asked
    inner join {{ ref('int_pool_predictions') }} as others
        on asked.pool_id = others.pool_id and asked.from_set_id = others.from_set_id
    cross join (values (true), (false)) as gaps (is_short)
    where asked.cohort != 'individual'
),

candidates as (
    select distinct
        training_id,
        user_key,
        from_set_id,
        is_short,
        topic_id
    from suggestions
),

cells as (
    select
        pools.*,
        candidates.from_set_id,
        case when candidates.is_short then 'short' else 'long' end as gap,
        sets.topic_id as from_topic_id,
        sets.share,
        candidates.topic_id
    from candidates
    inner join sets on candidates.from_set_id = sets.topic_set_id
    inner join {{ ref('int_user_pools') }} as pools
        on candidates.training_id = pools.training_id and candidates.user_key = pools.user_key
),

blended as (
    {{ with_blended_probability(
        'cells', ref('int_pool_marginals'), ref('int_pool_origins'), ref('int_pool_transitions')
    ) }}
),

averaged as (
    select
        training_id,
        user_key,
        from_set_id,
        gap = 'short' as is_short,
        topic_id,
        sum(share * probability) as probability
    from blended
    group by all
)

select
    training_id,
    user_key,
    from_set_id,
    is_short,
    {{ top_topic('topic_id', 'probability') }} as topic_id
from averaged
group by training_id, user_key, from_set_id, is_short
