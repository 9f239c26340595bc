-- One row per user with a usable view up to `as_of`.
{{ config(materialized='table') }}

with first_days as (
    select
        user_key,
        max(days_before) as first_days_before
    from {{ ref('int_visits') }}
    group by user_key
),

user_ids as (
    select distinct
        user_key,
        user_id
    from {{ ref('int_windows') }}
)

select
    first_days.user_key,
    user_ids.user_id,
    first_days.first_days_before,
    {{ draw_of('user_ids.user_id') }} as draw
from first_days
inner join user_ids on first_days.user_key = user_ids.user_key
