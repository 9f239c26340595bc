-- One row per forecast and earlier cut that it learns from: those whose horizon had ended by then.
{{ config(materialized='table') }}

with returns as (
    select
        cut_id,
        horizon_id,
        count(*) as users
    from {{ ref('int_returns') }}
    group by cut_id, horizon_id
)

select
    cuts.cut_id,
    cuts.horizon_id,
    earlier.cut_id as training_cut_id,
    coalesce(returns.users, 0) as returning_users,
    -- A cut's say halves in three weeks, and doubles if it fell on the same weekday.
    power(0.5, (earlier.cut_id - cuts.cut_id - cuts.span_days) / 21)
    * case when (earlier.cut_id - cuts.cut_id) % 7 = 0 then 2 else 1 end as importance
from {{ ref('int_cut_horizons') }} as cuts
inner join {{ ref('int_cut_horizons') }} as earlier
    on cuts.horizon_id = earlier.horizon_id and cuts.cut_id + cuts.span_days <= earlier.cut_id
left join returns on earlier.cut_id = returns.cut_id and earlier.horizon_id = returns.horizon_id
