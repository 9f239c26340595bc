-- One row per forecast, user and item to consider, with its features: the most trending that they have not visited,
-- over all labels and in each of their own.
with users as (
    select * from {{ ref('int_item_depths') }}
),

places as (
    select
        *,
        {{ each_number(1, 'depth') }} as place
    from users
),

-- The more of a user's views a label has, the more of its items could reach their top ten.
label_places as (
    select
        own.cut_id,
        users.cut_micros,
        own.user_key,
        own.label_id,
        own.historic,
        users.depth,
        {{ each_number(1, 'cast(floor(own.historic * (5 + users.depth)) as integer)') }} as place_in_label
    from {{ ref('int_own_features') }} as own
    left join users on own.cut_id = users.cut_id and own.user_key = users.user_key
),

pairs as (
    select
        places.cut_id,
        places.cut_micros,
        items.horizon_id,
        places.user_key,
        items.item_number,
        items.trend,
        items.share_of_label * coalesce(own.historic, 0) as trend_by_interest
    from places
    inner join {{ ref('int_item_trends') }} as items on places.cut_id = items.cut_id and places.place = items.place
    left join {{ ref('int_own_features') }} as own
        on places.cut_id = own.cut_id and places.user_key = own.user_key and items.label_id = own.label_id
    union all
    select
        label_places.cut_id,
        label_places.cut_micros,
        items.horizon_id,
        label_places.user_key,
        items.item_number,
        items.trend,
        items.share_of_label * label_places.historic as trend_by_interest
    from label_places
    inner join {{ ref('int_item_trends') }} as items
        on
            label_places.cut_id = items.cut_id
            and label_places.label_id = items.label_id
            and label_places.place_in_label = items.place_in_label
    where items.place > label_places.depth
),

visits as (
    select
        visits.user_key,
        items.item_number,
        visits.visited_micros
    from {{ ref('int_first_visits') }} as visits
    inner join {{ ref('int_items') }} as items on visits.item_id = items.item_id
)

select
    pairs.cut_id,
    pairs.horizon_id,
    pairs.user_key,
    pairs.item_number,
    pairs.trend,
    pairs.trend_by_interest
from pairs
left join visits on pairs.user_key = visits.user_key and pairs.item_number = visits.item_number
where visits.visited_micros is null or visits.visited_micros > pairs.cut_micros
