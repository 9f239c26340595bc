-- One row per horizon and band of probability: the viewers that the backtest expected, and those who came.
select
    horizons.horizon,
    cast(bands.band as bigint) as band,
    min(bands.lowest_probability) as lowest_probability,
    max(bands.highest_probability) as highest_probability,
    cast(sum(bands.pairs) as bigint) as pairs,
    sum(bands.expected_viewers) as expected_viewers,
    cast(sum(bands.actual_viewers) as bigint) as actual_viewers
from {{ ref('int_calibration_bands') }} as bands
inner join {{ ref('int_horizons') }} as horizons on bands.horizon_id = horizons.horizon_id
group by horizons.horizon, bands.band
