-- One row per sitting of any synthetic user, with when it starts.
{{ config(enabled=is_demo()) }}

with sessions as (
    select * from {{ ref('demo_regular_sessions') }}
    union all
    select * from {{ ref('demo_light_sessions') }}
)

select
    *,
    {{ demo_start_micros() }} + cast(day_number as bigint) * {{ micros(days=1) }}
    + cast(minute_of_day as bigint) * {{ micros(minutes=1) }} as started_micros
from sessions
