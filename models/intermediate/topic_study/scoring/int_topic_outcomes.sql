-- One row per split, model, cohort, kind of gap, true topic set and predicted topic, with its visits and their hits.
{{ config(materialized='table') }}

with sets as (
    select * from {{ ref('int_topic_sets') }}
),

answered as (
    select
        tested.split_id,
        members.cohort,
        tested.is_short,
        tested.to_set_id,
        predictions.marginal_topic_id,
        predictions.markov_topic_id,
        case when tested.is_short then predictions.short_topic_id else predictions.long_topic_id end as timed_topic_id,
        sum(tested.visits) as visits
    from {{ ref('int_tested_transitions') }} as tested
    inner join {{ ref('int_pool_members') }} as members
        on tested.training_id = members.training_id and tested.user_key = members.user_key
    inner join {{ ref('int_pool_predictions') }} as predictions
        on members.pool_id = predictions.pool_id and tested.from_set_id = predictions.from_set_id
    group by all
),

first_topics as (
    select
        topic_set_id,
        min(topic_id) as topic_id
    from sets
    where {{ builds_extras() }}
    group by topic_set_id
),

guesses as (
    select
        answered.split_id,
        models.model,
        answered.cohort,
        answered.is_short,
        answered.to_set_id,
        case models.model
            when 'marginal' then answered.marginal_topic_id
            when 'markov' then answered.markov_topic_id
            else answered.timed_topic_id
        end as predicted_topic_id,
        answered.visits
    from answered
    cross join (values ('marginal'), ('markov'), ('timed_markov')) as models (model)
    union all
    select
        tested.split_id,
        'repeat_last' as model,
        'none' as cohort,
        tested.is_short,
        tested.to_set_id,
        first_topics.topic_id as predicted_topic_id,
        tested.visits
    from {{ ref('int_tested_transitions') }} as tested
    inner join first_topics on tested.from_set_id = first_topics.topic_set_id
    union all
    select
        tested.split_id,
        'blended' as model,
        'all' as cohort,
        tested.is_short,
        tested.to_set_id,
        blended.topic_id as predicted_topic_id,
        tested.visits
    from {{ ref('int_tested_transitions') }} as tested
    inner join {{ ref('int_blended_predictions') }} as blended
        on
            tested.training_id = blended.training_id
            and tested.user_key = blended.user_key
            and tested.from_set_id = blended.from_set_id
            and tested.is_short = blended.is_short
),

counted as (
    select
        split_id,
        model,
        cohort,
        is_short,
        to_set_id,
        predicted_topic_id,
        cast(sum(visits) as bigint) as visits
    from guesses
    group by all
)

select
    counted.*,
    max(sets.topic_count) as topic_count,
    max(case when sets.topic_id = counted.predicted_topic_id then counted.visits else 0 end) as hits
from counted
inner join sets on counted.to_set_id = sets.topic_set_id
group by all
