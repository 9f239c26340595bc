-- One row per cut and user to recommend to: everyone at `as_of`, and earlier those who went on to visit a new item.
{{ config(materialized='table') }}

with users as (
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
)

select
    users.cut_id,
    users.user_key,
    coalesce(readers.items, 0) as items
from users
left join {{ ref('int_item_readers') }} as readers
    on users.cut_id = readers.cut_id and users.user_key = readers.user_key
