-- One row per user with a usable view up to `as_of`.
{{ config(materialized='table') }}

with spans as (
    select
        user_key,
        max(days_before) as first_days_before,
        min(first_micros) as first_micros,
        max(last_micros) as last_micros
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
    spans.user_key,
    user_ids.user_id,
    spans.first_days_before,
    spans.first_micros,
    spans.last_micros,
    {{ draw_of('user_ids.user_id') }} as draw
from spans
inner join user_ids on spans.user_key = user_ids.user_key
