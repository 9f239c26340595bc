-- One row per cut, user and label to forecast, with its features: every label they have viewed, and the popular ones.
with popular_places as (
    select
        cut_id,
        label_id,
        cast({{ each_number('depth', 40) }} as integer) as popular_depth
    from {{ ref('int_label_features') }}
),

new_pairs as (
    select
        users.cut_id,
        users.user_key,
        places.label_id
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
    pairs.historic,
    pairs.recent,
    pairs.habit,
    pairs.time_of_day,
    pairs.day_of_week,
    -- The crowd says more about a light user than about a regular, so each gets weights of its own.
    labels.popular_hour * users.lightness as popular_hour_light,
    labels.popular_day * users.lightness as popular_day_light,
    labels.popular_month * users.lightness as popular_month_light,
    labels.popular_hour - labels.popular_hour * users.lightness as popular_hour_regular,
    labels.popular_day - labels.popular_day * users.lightness as popular_day_regular,
    labels.popular_month - labels.popular_month * users.lightness as popular_month_regular,
    labels.popular_time_of_day,
    pairs.has_viewed,
    pairs.label_days_week,
    pairs.label_days - users.all_days as label_regularity,
    pairs.has_viewed * labels.loyalty as label_loyalty,
    labels.popularity as label_popularity,
    cast(users.breadth as double) as breadth,
    cast(users.visits_week as double) as visits_week,
    1 as base_rate
from pairs
inner join {{ ref('int_user_features') }} as users on pairs.cut_id = users.cut_id and pairs.user_key = users.user_key
inner join {{ ref('int_label_features') }} as labels on pairs.cut_id = labels.cut_id and pairs.label_id = labels.label_id
