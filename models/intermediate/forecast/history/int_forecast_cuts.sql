-- One row per instant to forecast from. `cut_id` is how many days it lies before `as_of`, which is cut 0.
-- Whole days keep the time of day the same at every cut, and let every cut add up the same daily sums.
{{ config(materialized='table') }}
{%- set day = micros(days=1) %}

with offsets as (
    select 0 as days
    union distinct
    -- The last three spans of each horizon that have ended,
    select cast(spans.back * ceil(horizons.length_micros / {{ day }}) as integer) as days
    from {{ ref('int_horizons') }} as horizons
    cross join (values (1), (2), (3)) as spans (back)
    union distinct
    -- and this weekday in the last four weeks.
    select weeks.days from (values (7), (14), (21), (28)) as weeks (days)
),

cuts as (
    select
        offsets.days as cut_id,
        clock.as_of_micros - cast(offsets.days as bigint) * {{ day }} as cut_micros,
        clock.first_micros
    from offsets
    cross join {{ ref('int_as_of') }} as clock
)

select
    cut_id,
    cut_micros,
    cut_micros - first_micros as history_micros
from cuts
-- With much less than a day behind it, a cut has nothing to teach.
where cut_id = 0 or cut_micros - first_micros >= {{ micros(hours=20) }}
