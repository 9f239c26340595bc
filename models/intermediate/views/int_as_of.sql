-- One row, also for an empty log: the instant that forecasts start from, and the first view that is not stray.
{{ config(materialized='table') }}

with seen as (
    select
        min(first_micros) as first_micros,
        max(last_micros) as last_micros
    from {{ ref('int_log_days') }}
    where not is_stray
)

select
    coalesce(log_window.as_of_micros, seen.last_micros) as as_of_micros,
    seen.first_micros
from seen
cross join {{ ref('stg_log_window') }} as log_window
