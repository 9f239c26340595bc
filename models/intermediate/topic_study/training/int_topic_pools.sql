-- One row per pool: the users whose counts train one model. It is a user alone, a group, or the population.
{{ config(materialized='table') }}

with pools as (
    select
        training_id,
        is_whole_log,
        'individual' as cohort,
        user_key,
        cast(null as integer) as group_topic_id,
        true as is_trained
    from {{ ref('int_topic_groups') }}
    union all
    select
        training_id,
        is_whole_log,
        'group' as cohort,
        null as user_key,
        group_topic_id,
        not bool_and(is_outlier) as is_trained
    from {{ ref('int_topic_groups') }}
    group by training_id, is_whole_log, group_topic_id
    union all
    select
        training_id,
        is_whole_log,
        'population' as cohort,
        null as user_key,
        null as group_topic_id,
        not bool_and(is_outlier) as is_trained
    from {{ ref('int_topic_groups') }}
    group by training_id, is_whole_log
),

known as (
    select
        is_whole_log,
        count(*) as topics,
        min(topic_id) as first_topic_id
    from {{ ref('int_known_topics') }}
    group by is_whole_log
)

select
    {{ row_id() }} as pool_id,
    pools.training_id,
    pools.cohort,
    pools.user_key,
    pools.group_topic_id,
    known.topics,
    known.first_topic_id,
    -- What smoothing gives each topic. A pool of outliers alone has nothing else to go by.
    cast(case when pools.is_trained then {{ setting('smoothing') }} else 1 end as double) / known.topics
        as unseen_probability
from pools
inner join known on pools.is_whole_log = known.is_whole_log
