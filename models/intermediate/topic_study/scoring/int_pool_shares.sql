-- One row per split, tested user, topic they reached, and model and cohort of the paper: the topic's `actual` share of
-- their test visits, and the mean of the probabilities that the model gave it.
with pools as (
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

tested as (
    select
        tested.*,
        members.pool_id,
        members.cohort
    from {{ ref('int_tested_topics') }} as tested
    inner join {{ ref('int_pool_members') }} as members
        on tested.training_id = members.training_id and tested.user_key = members.user_key
    where {{ in_slice('tested.training_id') }}
),

departed as (
    select
        tested.*,
        (tested.short_share + tested.long_share) * coalesce(origins.markov_rest, 1) as markov_rest,
        tested.short_share * coalesce(origins.short_rest, 1) + tested.long_share * coalesce(origins.long_rest, 1)
            as timed_rest
    from tested
    left join origins
        on tested.pool_id = origins.pool_id and tested.topic_id = origins.from_topic_id
    where tested.short_share + tested.long_share > 0
),

reached as (
    select
        tested.*,
        coalesce(marginals.probability, pools.unseen_probability) as marginal
    from tested
    inner join pools on tested.pool_id = pools.pool_id
    left join marginals
        on tested.pool_id = marginals.pool_id and tested.topic_id = marginals.topic_id
    where tested.actual > 0
),

predicted as (
    select
        departed.split_id,
        departed.user_key,
        departed.cohort,
        reached.topic_id,
        max(reached.actual) as actual,
        max(reached.marginal) as marginal,
        sum(
            coalesce((departed.short_share + departed.long_share) * lifts.markov_lift, 0)
            + departed.markov_rest * reached.marginal
        ) as markov,
        sum(
            coalesce(departed.short_share * lifts.short_lift + departed.long_share * lifts.long_lift, 0)
            + departed.timed_rest * reached.marginal
        ) as timed_markov
    from departed
    inner join reached
        on
            departed.split_id = reached.split_id
            and departed.user_key = reached.user_key
            and departed.pool_id = reached.pool_id
    left join lifts
        on
            departed.pool_id = lifts.pool_id
            and departed.topic_id = lifts.from_topic_id
            and reached.topic_id = lifts.to_topic_id
    group by departed.split_id, departed.user_key, departed.cohort, reached.topic_id
)

select
    predicted.split_id,
    models.model,
    predicted.cohort,
    predicted.actual,
    case models.model
        when 'marginal' then predicted.marginal
        when 'markov' then predicted.markov
        else predicted.timed_markov
    end as predicted
from predicted
cross join (values ('marginal'), ('markov'), ('timed_markov')) as models (model)
