-- One row per model, horizon and measure, over the users who went on to visit something new.
with ranks as (
    select {{ each_number(1, 10) }} as rank
),

ideals as (
    select
        rank as items,
        sum(1 / log2(rank + 1)) over (order by rank) as gain
    from ranks
),

users as (
    select
        hits.model,
        hits.horizon_id,
        measures.measure,
        count(*) as cases,
        sum(case measures.measure
            when 'ndcg_at_10' then hits.gain / ideals.gain
            when 'recall_at_10' then hits.hits / hits.new_items
            else sign(hits.hits)
        end) as total
    from {{ ref('int_recommendation_hits') }} as hits
    inner join ideals on least(hits.new_items, 10) = ideals.items
    cross join (values ('ndcg_at_10'), ('hit_rate_at_10'), ('recall_at_10')) as measures (measure)
    group by hits.model, hits.horizon_id, measures.measure, hits.user_key
),

means as (
    {{ mean_by_user('users', ['model', 'horizon_id', 'measure']) }}
),

half_lives as (
    select
        weights.horizon_id,
        half_lives.hours
    from {{ ref('int_trend_weights') }} as weights
    inner join (
        values
        ('visitors_quarter_hour', 0.25), ('visitors_hour', 1), ('visitors_six_hours', 6), ('visitors_day', 24),
        ('visitors_week', 168), ('visitors_month', 672)
    ) as half_lives (feature, hours) on weights.feature = half_lives.feature
    where weights.cut_id = 0
    qualify
        row_number() over (partition by weights.horizon_id order by round(weights.weight, 9) desc, half_lives.hours asc)
        = 1
)

select
    means.model,
    horizons.horizon,
    horizons.length_micros / {{ micros(hours=1) }} as horizon_hours,
    means.measure,
    means.mean as score,
    means.standard_error as user_standard_error,
    means.cases as trails,
    means.users,
    cast(half_lives.hours as double) as half_life_hours
from means
inner join {{ ref('int_horizons') }} as horizons on means.horizon_id = horizons.horizon_id
inner join half_lives on means.horizon_id = half_lives.horizon_id
