-- One row per pool and previous topic set, with each model's likeliest next topic.
-- A chain's probability is lift + rest * marginal, averaged over the set's topics. So only a topic seen after one of
-- those, or the marginal model's favourite, can win.
{{ config(materialized='sliced', meta=training_slices()) }}

with questions as (
    select * from {{ ref('int_pool_questions') }}
    where {{ in_slice('training_id') }}
),

pools as (
    select * from {{ ref('int_topic_pools') }}
    where {{ in_slice('training_id') }}
),

marginals as (
    select * from {{ ref('int_pool_marginals') }}
    where {{ in_slice('training_id') }}
),

origins as (
    select * from {{ ref('int_pool_origins') }}
    where {{ in_slice('training_id') }}
),

lifts as (
    select * from {{ ref('int_pool_lifts') }}
    where {{ in_slice('training_id') }}
),

-- With all the weight on smoothing every topic ties, visited or not.
favourites as (
    select
        pools.pool_id,
        case
            when {{ setting('smoothing') }} = 1 then min(pools.first_topic_id)
            else {{ top_topic('marginals.topic_id', 'marginals.probability') }}
        end as topic_id,
        max(marginals.probability) as probability
    from marginals
    inner join pools on marginals.pool_id = pools.pool_id
    group by pools.pool_id
),

previous_topics as (
    select
        questions.pool_id,
        questions.from_set_id,
        sets.topic_id,
        sets.share
    from questions
    inner join {{ ref('int_topic_sets') }} as sets on questions.from_set_id = sets.topic_set_id
),

rests as (
    select
        previous.pool_id,
        previous.from_set_id,
        sum(previous.share * coalesce(origins.markov_rest, 1)) as markov_rest,
        sum(previous.share * coalesce(origins.short_rest, 1)) as short_rest,
        sum(previous.share * coalesce(origins.long_rest, 1)) as long_rest
    from previous_topics as previous
    left join origins
        on previous.pool_id = origins.pool_id and previous.topic_id = origins.from_topic_id
    group by previous.pool_id, previous.from_set_id
),

candidates as (
    select
        previous.pool_id,
        previous.from_set_id,
        lifts.to_topic_id as topic_id,
        max(marginals.probability) as marginal,
        sum(previous.share * lifts.markov_lift) as markov_lift,
        sum(previous.share * lifts.short_lift) as short_lift,
        sum(previous.share * lifts.long_lift) as long_lift
    from previous_topics as previous
    inner join lifts
        on previous.pool_id = lifts.pool_id and previous.topic_id = lifts.from_topic_id
    inner join marginals
        on lifts.pool_id = marginals.pool_id and lifts.to_topic_id = marginals.topic_id
    group by previous.pool_id, previous.from_set_id, lifts.to_topic_id
    union all
    -- If the favourite was also seen, its row above outscores this one.
    select
        rests.pool_id,
        rests.from_set_id,
        favourites.topic_id,
        favourites.probability as marginal,
        0 as markov_lift,
        0 as short_lift,
        0 as long_lift
    from rests
    inner join favourites on rests.pool_id = favourites.pool_id
),

chances as (
    select
        candidates.pool_id,
        candidates.from_set_id,
        candidates.topic_id,
        candidates.markov_lift + rests.markov_rest * candidates.marginal as by_markov,
        candidates.short_lift + rests.short_rest * candidates.marginal as after_short_gap,
        candidates.long_lift + rests.long_rest * candidates.marginal as after_long_gap
    from candidates
    inner join rests on candidates.pool_id = rests.pool_id and candidates.from_set_id = rests.from_set_id
)

select
    chances.pool_id,
    chances.from_set_id,
    min(favourites.topic_id) as marginal_topic_id,
    {{ top_topic('chances.topic_id', 'chances.by_markov') }} as markov_topic_id,
    {{ top_topic('chances.topic_id', 'chances.after_short_gap') }} as short_topic_id,
    {{ top_topic('chances.topic_id', 'chances.after_long_gap') }} as long_topic_id
from chances
inner join favourites on chances.pool_id = favourites.pool_id
group by chances.pool_id, chances.from_set_id
