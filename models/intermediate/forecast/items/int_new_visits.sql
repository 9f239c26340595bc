-- One row per ended forecast, user and item that they went on to view for the first time.
{{ config(materialized='table') }}

with visits as (
    select
        cuts.cut_id,
        cuts.horizon_id,
        visits.user_key,
        visits.item_number
    from {{ ref('int_first_visits') }} as visits
    inner join {{ ref('int_cut_users') }} as users on visits.user_key = users.user_key
    inner join {{ ref('int_cut_horizons') }} as cuts on users.cut_id = cuts.cut_id
    where
        users.cut_id > 0
        and visits.visited_micros > users.cut_micros
        and visits.visited_micros <= cuts.cut_micros + cuts.length_micros
)

select
    *,
    1 / count(*) over (partition by cut_id, horizon_id, user_key) as share
from visits
