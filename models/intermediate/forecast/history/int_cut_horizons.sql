-- One row per forecast to make: every horizon from `as_of`, and from each earlier cut those that have ended.
-- The latest three that have ended are the backtest.
{{ config(materialized='table') }}

with horizons as (
    select
        horizon_id,
        length_micros,
        cast(ceil(length_micros / {{ micros(days=1) }}) as integer) as span_days
    from {{ ref('int_horizons') }}
)

select
    cuts.cut_id,
    horizons.horizon_id,
    cuts.cut_micros,
    horizons.length_micros,
    horizons.span_days,
    cuts.cut_id > 0 as has_ended,
    cuts.cut_id in (horizons.span_days, 2 * horizons.span_days, 3 * horizons.span_days) as is_scored
from {{ ref('int_forecast_cuts') }} as cuts
inner join horizons on cuts.cut_id = 0 or cuts.cut_id >= horizons.span_days
