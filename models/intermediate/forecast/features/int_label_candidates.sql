-- One row per cut, user and label to forecast, with its features: every label they have viewed, and the popular ones.
with popular_places as (
    select
        cut_id,
        label_id,
        depth,
        {{ each_number('depth', 40) }} as popular_depth
    from {{ ref('int_label_features') }}
),

new_pairs as (
    select
        users.cut_id,
        users.user_key,
        places.label_id,
        places.depth
    from {{ ref('int_user_features') }} as users
    inner join popular_places as places on users.cut_id = places.cut_id and users.popular_depth = places.popular_depth
    where not exists (
        select 1 from {{ ref('int_own_features') }} as own
        where users.cut_id = own.cut_id and users.user_key = own.user_key and places.label_id = own.label_id
    )
),

pairs as (
    select
        cut_id,
        user_key,
        label_id,
        true as is_contender,
        1 as has_viewed,
        cast(historic as double) as historic,
        cast(recent as double) as recent,
        cast(habit as double) as habit,
        cast(time_of_day as double) as time_of_day,
        cast(day_of_week as double) as day_of_week,
        ln(cast(week_days as double) + 0.1) as label_days_week,
        ln(cast(days as double) + 0.1) as label_days
    from {{ ref('int_own_features') }}
    union all
    select
        cut_id,
        user_key,
        label_id,
        -- Labels further down fill audiences, but hardly ever reach a top ten.
        depth <= 12 as is_contender,
        0 as has_viewed,
        0 as historic,
        0 as recent,
        0 as habit,
        0 as time_of_day,
        0 as day_of_week,
        ln(0.1) as label_days_week,
        ln(0.1) as label_days
    from new_pairs
)

select
    pairs.cut_id,
    pairs.user_key,
    pairs.label_id,
    pairs.is_contender,
    pairs.historic,
    pairs.recent,
    pairs.habit,
    pairs.time_of_day,
    pairs.day_of_week,
    {{ crowd_columns('labels', 'users.lightness') }},
    pairs.has_viewed,
    pairs.label_days_week,
    pairs.label_days - users.all_days as label_regularity,
    pairs.has_viewed * labels.loyalty as label_loyalty,
    labels.popularity as label_popularity,
    cast(users.breadth as double) as breadth,
    cast(users.visits_week as double) as visits_week,
    1 as base_rate
from pairs
-- Every pair has a match, here and in the models that read this one. After inner joins DuckDB would take the
-- candidates for the smaller side, and hold them all in memory.
left join {{ ref('int_user_features') }} as users on pairs.cut_id = users.cut_id and pairs.user_key = users.user_key
left join {{ ref('int_label_features') }} as labels on pairs.cut_id = labels.cut_id and pairs.label_id = labels.label_id
