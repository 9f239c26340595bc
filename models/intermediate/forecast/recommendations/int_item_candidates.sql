-- One row per cut, user and unvisited item to consider: those that trend, overall or in the user's labels, and the
-- neighbours of what they have read. `lift` is the mean over their latest items, the newest counting most.
with users as (
    select * from {{ ref('int_item_seekers') }}
    where {{ in_slice('user_key') }}
),

visits as (
    select
        users.cut_id,
        users.user_key,
        visits.item_number,
        users.items - visits.visit_number as items_since,
        1 / (1 + (users.items - visits.visit_number) / 20) as worth,
        -- Close to the sum of the worths, plus one for doubt.
        1.5 + 20 * ln(1 + least(users.items, {{ remembered_items() }}) / 20) as total_worth
    from users
    inner join {{ ref('int_first_visits') }} as visits on users.user_key = visits.user_key
    where visits.visit_number <= users.items and {{ in_slice('visits.user_key') }}
),

places as (
    select
        cut_id,
        user_key,
        {{ each_number(1, 'depth') }} as place
    from users
),

label_places as (
    select
        own.cut_id,
        own.user_key,
        own.label_id,
        {{ each_number(1, 'cast(floor(own.historic * (3 + users.depth)) as integer)') }} as place_in_label
    from {{ ref('int_own_features') }} as own
    inner join users on own.cut_id = users.cut_id and own.user_key = users.user_key
),

offers as (
    select
        places.cut_id,
        places.user_key,
        items.item_number,
        0 as lift,
        false as is_visited
    from places
    inner join {{ ref('int_item_places') }} as items on places.cut_id = items.cut_id and places.place = items.place
    union all
    select
        label_places.cut_id,
        label_places.user_key,
        items.item_number,
        0 as lift,
        false as is_visited
    from label_places
    inner join {{ ref('int_item_places') }} as items
        on
            label_places.cut_id = items.cut_id
            and label_places.label_id = items.label_id
            and label_places.place_in_label = items.place_in_label
    union all
    select
        visits.cut_id,
        visits.user_key,
        neighbours.neighbour_number as item_number,
        neighbours.lift * visits.worth / visits.total_worth as lift,
        false as is_visited
    from visits
    inner join {{ ref('int_item_neighbours') }} as neighbours
        on visits.cut_id = neighbours.cut_id and visits.item_number = neighbours.item_number
    where visits.items_since < {{ remembered_items() }}
    union all
    select
        cut_id,
        user_key,
        item_number,
        0 as lift,
        true as is_visited
    from visits
)

select
    cut_id,
    user_key,
    item_number,
    sum(lift) as lift
from offers
group by cut_id, user_key, item_number
having not bool_or(is_visited)
