-- One row per split, tested user, topic they reached, and model that the paper lacks, as in int_pool_shares.
with tested as (
    select * from {{ ref('int_tested_topics') }}
    where {{ builds_extras() }} and {{ in_slice('training_id') }}
),

marginals as (
    select * from {{ ref('int_pool_marginals') }}
    where {{ in_slice('training_id') }}
),

origins as (
    select * from {{ ref('int_pool_origins') }}
    where {{ in_slice('training_id') }}
),

transitions as (
    select * from {{ ref('int_pool_transitions') }}
    where {{ in_slice('training_id') }}
),

departed as (
    select
        tested.split_id,
        tested.user_key,
        tested.topic_id,
        gaps.gap,
        case when gaps.gap = 'short' then tested.short_share else tested.long_share end as share
    from tested
    cross join (values ('short'), ('long')) as gaps (gap)
),

cells as (
    select
        pools.*,
        reached.split_id,
        reached.topic_id,
        reached.actual,
        departed.topic_id as from_topic_id,
        departed.gap,
        departed.share
    from tested as reached
    inner join {{ ref('int_user_pools') }} as pools
        on reached.training_id = pools.training_id and reached.user_key = pools.user_key
    inner join departed
        on reached.split_id = departed.split_id and reached.user_key = departed.user_key and departed.share > 0
    where reached.actual > 0
),

blended as (
    {{ with_blended_probability('cells', 'marginals', 'origins', 'transitions') }}
)

select
    split_id,
    'blended' as model,
    'all' as cohort,
    max(actual) as actual,
    sum(share * probability) as predicted
from blended
group by split_id, user_key, topic_id
union all
select
    tested.split_id,
    'repeat_last' as model,
    'none' as cohort,
    tested.actual,
    -- Smoothed as the marginal model is, or one new topic would make its KL infinite.
    (1 - {{ setting('smoothing') }}) * (tested.short_share + tested.long_share) + pools.unseen_probability as predicted
from tested
inner join {{ ref('int_user_pools') }} as pools
    on tested.training_id = pools.training_id and tested.user_key = pools.user_key
where tested.actual > 0
