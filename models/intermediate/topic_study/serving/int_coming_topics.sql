-- One row per user and candidate for their next topic, with its blended probability, and rows for all that is withheld.
-- Candidates are the commonest topics, and the commonest after the user's last in each of their pools.
with topics as (
    select * from {{ ref('int_shown_topics') }}
),

last_topics as (
    select * from {{ ref('int_last_topics') }}
    where {{ in_slice('user_key') }}
),

-- One more than is listed, and the withheld together count as one.
common_topics as (
    select topic_id from topics
    qualify
        not is_withheld
        and row_number() over (order by is_withheld asc, round(probability, 9) desc, topic_id asc)
        <= {{ setting('max_next_topics') }} + case when bool_or(is_withheld) over () then 0 else 1 end
),

last_in_pools as (
    select
        last_topics.user_key,
        members.pool_id,
        last_topics.from_topic_id
    from last_topics
    inner join {{ ref('int_pool_members') }} as members
        on last_topics.training_id = members.training_id and last_topics.user_key = members.user_key
),

common_transitions as (
    select seen.*
    from {{ ref('int_pool_transitions') }} as seen
    inner join topics on seen.to_topic_id = topics.topic_id
    where
        not topics.is_withheld
        and seen.to_topic_id not in (select common_topics.topic_id from common_topics)
        and seen.pool_id in (select last_in_pools.pool_id from last_in_pools)
    qualify row_number() over (
        partition by seen.pool_id, seen.from_topic_id
        order by round(seen.short_weight + seen.long_weight, 9) desc, seen.to_topic_id asc
    ) <= {{ setting('max_next_topics') }}
),

own_candidates as (
    select distinct
        last_in_pools.user_key,
        common_transitions.to_topic_id as topic_id
    from last_in_pools
    inner join common_transitions
        on
            last_in_pools.pool_id = common_transitions.pool_id
            and last_in_pools.from_topic_id = common_transitions.from_topic_id
),

-- Withheld topics that nobody visited are all equally likely, so one cell with no topic stands for them.
everyones_candidates as (
    select
        topic_id,
        false as is_withheld,
        1 as copies
    from common_topics
    union all
    select
        case when is_visited then topic_id end as topic_id,
        true as is_withheld,
        count(*) as copies
    from topics
    where is_withheld
    group by 1
),

cells as (
    select
        last_topics.*,
        'any' as gap,
        everyones_candidates.*
    from last_topics
    cross join everyones_candidates
    union all
    select
        last_topics.*,
        'any' as gap,
        own_candidates.topic_id,
        false as is_withheld,
        1 as copies
    from last_topics
    inner join own_candidates on last_topics.user_key = own_candidates.user_key
),

blended as (
    {{ with_blended_probability(
        'cells', ref('int_pool_marginals'), ref('int_pool_origins'), ref('int_pool_transitions')
    ) }}
)

select
    user_key,
    topic_id,
    is_withheld,
    sum(copies * share * probability) as probability
from blended
group by 1, 2, 3
