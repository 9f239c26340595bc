-- One row per horizon: how much its served weights were learned from.
{{ config(materialized='table') }}

with evidence as (
    select
        horizon_id,
        count(*) as cuts,
        sum(returning_users) as returns
    from {{ ref('int_training_cuts') }}
    where cut_id = 0
    group by horizon_id
),

people as (
    select
        horizon_id,
        count(distinct user_key) as users
    from {{ ref('int_returns') }}
    group by horizon_id
)

select
    horizons.horizon_id,
    horizons.horizon,
    horizons.length_micros / {{ micros(hours=1) }} as horizon_hours,
    coalesce(evidence.cuts, 0) as training_cuts,
    cast(coalesce(evidence.returns, 0) as bigint) as returns,
    coalesce(people.users, 0) as users,
    people.users is null as uses_default_weights
from {{ ref('int_horizons') }} as horizons
left join evidence on horizons.horizon_id = evidence.horizon_id
left join people on horizons.horizon_id = people.horizon_id
