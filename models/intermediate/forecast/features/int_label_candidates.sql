-- One row per cut, user and label to forecast, with its features: every label they have viewed, and the popular ones.
with places as (
    select
        cut_id,
        user_key,
        {{ each_number(1, 'popular_depth') }} as place
    from {{ ref('int_user_features') }}
),

new_pairs as (
    select
        places.*,
        labels.label_id
    from places
    inner join {{ ref('int_label_features') }} as labels
        on places.cut_id = labels.cut_id and places.place = labels.place
    left join {{ ref('int_own_features') }} as own
        on places.cut_id = own.cut_id and places.user_key = own.user_key and labels.label_id = own.label_id
    where own.label_id is null
),

pairs as (
    select
        cut_id,
        user_key,
        label_id,
        -- Labels further down fill audiences, but hardly ever reach a top ten.
        place <= 14 as is_contender,
        0 as has_viewed,
        0 as historic,
        0 as recent,
        0 as habit,
        0 as time_of_day,
        0 as day_of_week,
        ln(0.1) as label_days_week,
        ln(0.1) as label_days
    from new_pairs
    union all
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
