-- One row: the instants that bound the log, history and the current period.
{{ config(materialized='table') }}

with days as (
    {{ log_days(ref('int_log_days')) }}
),

longest as (
    select max(length_micros) as length_micros from {{ ref('int_study_horizons') }}
)

select
    days.first_day_micros,
    coalesce({{ instant_setting('history_end') }}, days.middle_day_micros) as split_micros,
    coalesce({{ instant_setting('current_end') }}, days.log_end_micros - longest.length_micros) as current_end_micros,
    days.log_end_micros,
    longest.length_micros as longest_horizon_micros
from days
cross join longest
