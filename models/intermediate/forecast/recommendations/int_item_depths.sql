-- One row per cut and user: how far down the trends to look for them.
-- Going deeper by as many items as they have visited is sure to find fifteen that they have not.
{{ config(materialized='table') }}

with visited as (
    select
        users.cut_id,
        users.user_key,
        count(*) as items
    from {{ ref('int_cut_users') }} as users
    inner join {{ ref('int_first_visits') }} as visits on users.user_key = visits.user_key
    where visits.visited_micros <= users.cut_micros
    group by users.cut_id, users.user_key
)

select
    visited.cut_id,
    cuts.cut_micros,
    visited.user_key,
    cast(15 + visited.items as integer) as depth
from visited
inner join {{ ref('int_forecast_cuts') }} as cuts on visited.cut_id = cuts.cut_id
