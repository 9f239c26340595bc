-- One row per scope, split, model, cohort, gap class, true topic set and predicted topic, with its test visits.
-- The paper's nine models are joined by repeat_last and blended.
{{ config(materialized='table') }}

with cross_site_tests as (
    select * from {{ ref('int_compared_tests') }}
    where scope = 'cross_site'
),

cross_site_outcomes as (
    {{ topic_outcomes('cross_site_tests', ref('int_topic_predictions')) }}
),

first_topics as (
    select
        topic_set_id,
        min(topic_id) as topic_id
    from {{ ref('int_topic_sets') }}
    group by topic_set_id
)

select
    'all' as scope,
    *
from {{ ref('int_topic_outcomes') }}
union all
select
    'cross_site' as scope,
    *
from cross_site_outcomes
union all
select
    tests.scope,
    tests.split_id,
    'repeat_last' as model,
    'none' as cohort,
    tests.is_short,
    tests.to_set_id,
    first_topics.topic_id as predicted_topic_id,
    cast(sum(tests.visits) as bigint) as visits
from {{ ref('int_compared_tests') }} as tests
inner join first_topics on tests.from_set_id = first_topics.topic_set_id
group by all
union all
select
    tests.scope,
    tests.split_id,
    'blended' as model,
    'all' as cohort,
    tests.is_short,
    tests.to_set_id,
    case when tests.is_short then blended.short_topic_id else blended.long_topic_id end as predicted_topic_id,
    cast(sum(tests.visits) as bigint) as visits
from {{ ref('int_compared_tests') }} as tests
inner join {{ ref('int_blended_topic_predictions') }} as blended
    on
        tests.training_id = blended.training_id
        and tests.user_key = blended.user_key
        and tests.from_set_id = blended.from_set_id
group by all
