-- One row per user and candidate for their next topic, with its blended probability. The gap to come is unknown.
-- Candidates are the commonest topics, the commonest after the user's last in each of their pools, and the withheld.
with moves as (
    select * from {{ ref('int_next_topic_moves') }}
    where pool_key <= {{ population_key() }} or ({{ in_slice('pool_key') }})
),

origins as (
    select
        pool_key,
        from_topic_id,
        sum(weight) as weight
    from moves
    group by pool_key, from_topic_id
),

marginals as (
    select
        shown_topic_id as topic_id,
        max(topics) as topics,
        sum(probability) as probability
    from {{ ref('int_next_topic_marginals') }}
    group by shown_topic_id
),

last_topics as (
    select
        users.user_key,
        users.group_topic_id,
        sets.topic_id as from_topic_id,
        sets.share
    from {{ ref('int_next_topic_users') }} as users
    inner join {{ ref('int_topic_sets') }} as sets on users.last_set_id = sets.topic_set_id
    where {{ in_slice('users.user_key') }}
),

pooled_last_topics as (
    {{ in_each_pool('last_topics') }}
),

common_topics as (
    select topic_id from marginals
    qualify row_number() over (
        order by topic_id = {{ withheld_topic() }} desc, round(probability, 9) desc, topic_id asc
    ) <= {{ setting('max_next_topics') }} + 1
),

common_moves as (
    select * from moves
    where to_topic_id not in (select common_topics.topic_id from common_topics)
    qualify row_number() over (
        partition by pool_key, from_topic_id order by round(weight, 9) desc, to_topic_id asc
    ) <= {{ setting('max_next_topics') }}
),

further_candidates as (
    select distinct
        pools.user_key,
        common_moves.to_topic_id as topic_id
    from pooled_last_topics as pools
    inner join common_moves
        on pools.pool_key = common_moves.pool_key and pools.from_topic_id = common_moves.from_topic_id
),

cells as (
    select
        last_topics.*,
        common_topics.topic_id
    from last_topics
    cross join common_topics
    union all
    select
        last_topics.*,
        further_candidates.topic_id
    from last_topics
    inner join further_candidates on last_topics.user_key = further_candidates.user_key
)

select
    cells.user_key,
    cells.topic_id,
    sum(cells.share * {{ blended_probability('weight', 'marginals.probability', 'marginals.topics') }}) as probability
from cells
inner join marginals on cells.topic_id = marginals.topic_id
{{ join_pools('cells', 'origins', 'origins', {'from_topic_id': 'cells.from_topic_id'}) }}
{{ join_pools('cells', 'moves', 'moves', {'from_topic_id': 'cells.from_topic_id', 'to_topic_id': 'cells.topic_id'}) }}
group by cells.user_key, cells.topic_id
