-- One row per cut and user to recommend to: everyone at `as_of`, and earlier those who went on to visit a new item.
-- The first `depth` places of the trends are sure to hold twelve items that they have not visited.
{{ config(materialized='table') }}

with wanted as (
    select
        cut_id,
        user_key
    from {{ ref('int_cut_users') }}
    where cut_id = 0
    union distinct
    select
        cut_id,
        user_key
    from {{ ref('int_new_visits') }}
),

users as (
    select
        wanted.*,
        coalesce(readers.items, 0) as items
    from wanted
    left join {{ ref('int_item_readers') }} as readers
        on wanted.cut_id = readers.cut_id and wanted.user_key = readers.user_key
),

near_the_top as (
    select
        users.cut_id,
        users.user_key,
        count(*) as items
    from users
    inner join {{ ref('int_first_visits') }} as visits on users.user_key = visits.user_key
    inner join {{ ref('int_item_places') }} as items
        on users.cut_id = items.cut_id and visits.item_number = items.item_number
    where visits.visit_number <= users.items and items.place <= 12 + users.items
    group by users.cut_id, users.user_key
)

select
    users.*,
    cast(12 + coalesce(near_the_top.items, 0) as integer) as depth
from users
left join near_the_top on users.cut_id = near_the_top.cut_id and users.user_key = near_the_top.user_key
