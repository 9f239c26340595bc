-- Every distribution over topics sums to 1. Topics that a pool never saw are added in one piece.
with lifts as (
    select
        pool_id,
        from_topic_id,
        sum(markov_lift) as markov_lift,
        sum(short_lift) as short_lift,
        sum(long_lift) as long_lift
    from {{ ref('int_pool_lifts') }}
    group by pool_id, from_topic_id
),

-- The blended model is dense, so it is checked for one user of each training, leaving their heaviest topic.
sampled_users as (
    select
        pools.*,
        users.group_topic_id as from_topic_id
    from {{ ref('int_user_pools') }} as pools
    inner join {{ ref('int_topic_groups') }} as users
        on pools.training_id = users.training_id and pools.user_key = users.user_key
    where pools.individual_pool_id in (select members.pool_id from {{ ref('int_pool_members') }} as members)
    qualify row_number() over (partition by pools.training_id order by pools.user_key) = 1
),

cells as (
    select
        sampled_users.*,
        gaps.gap,
        known.topic_id
    from sampled_users
    inner join {{ ref('int_known_topics') }} as known on sampled_users.is_whole_log = known.is_whole_log
    cross join (values ('short'), ('long'), ('any')) as gaps (gap)
),

blended as (
    {{ with_blended_probability(
        'cells', ref('int_pool_marginals'), ref('int_pool_origins'), ref('int_pool_transitions')
    ) }}
),

totals as (
    select
        'marginal' as distribution,
        sum(marginals.probability - pools.unseen_probability) + max(pools.unseen_probability * pools.topics) as total
    from {{ ref('int_pool_marginals') }} as marginals
    inner join {{ ref('int_topic_pools') }} as pools on marginals.pool_id = pools.pool_id
    group by marginals.pool_id
    union all
    select
        chains.distribution,
        case chains.distribution
            when 'markov' then lifts.markov_lift + origins.markov_rest
            when 'short' then lifts.short_lift + origins.short_rest
            else lifts.long_lift + origins.long_rest
        end as total
    from lifts
    inner join {{ ref('int_pool_origins') }} as origins
        on lifts.pool_id = origins.pool_id and lifts.from_topic_id = origins.from_topic_id
    cross join (values ('markov'), ('short'), ('long')) as chains (distribution)
    union all
    select
        'blended' as distribution,
        sum(probability) as total
    from blended
    group by training_id, gap
)

select * from totals
where total is null or abs(total - 1) > 1e-6
