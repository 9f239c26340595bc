-- One row per sitting of any synthetic user, with when it starts.
{{ config(enabled=is_demo()) }}
{%- set first_day_micros = 1740960000000000 %}{# Monday 3 March 2025 #}

with sessions as (
    select * from {{ ref('demo_regular_sessions') }}
    union all
    select * from {{ ref('demo_light_sessions') }}
)

select
    *,
    {{ first_day_micros }} + cast(day_number as bigint) * {{ micros(days=1) }}
    + cast(minute_of_day as bigint) * {{ micros(minutes=1) }} as started_micros
from sessions
