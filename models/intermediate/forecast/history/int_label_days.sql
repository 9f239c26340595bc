-- One row per user, label and day on which they viewed it: the sums that every feature is made from.
-- Days end at the time of day of `as_of`, and views are faded to the end of their day.
{{ config(materialized='table') }}

with views as (
    select
        *,
        -- The angle on a 24-hour clock between the view and the middle of the hour that follows a cut.
        2 * pi() * (micros_to_day_end + {{ micros(minutes=30) }}) / {{ micros(days=1) }} as angle
    from {{ ref('int_forecast_views') }}
    where is_usable
)

select
    user_key,
    label_id,
    days_before,
    cast(count(*) as integer) as views,
    min(viewed_micros) as first_micros,
    max(viewed_micros) as last_micros,
    cast(sum({{ faded('micros_to_day_end', hours=1) }}) as float) as hour_views,
    cast(sum({{ faded('micros_to_day_end', days=7) }}) as float) as week_views,
    -- A view two hours off counts about half, and one four hours off a twentieth.
    cast(sum(exp(6 * (cos(angle) - 1))) as float) as timely_views
from views
group by user_key, label_id, days_before
