-- One row per horizon whose weights are missing, not all positive, or do not add up to 1.
select horizons.horizon
from {{ ref('int_horizons') }} as horizons
left join {{ ref('forecast_weights') }} as weights on horizons.horizon = weights.horizon
group by horizons.horizon
having not coalesce(abs(sum(weights.weight) - 1) < 1e-6 and min(weights.weight) > 0, false)
