-- One row per cut and user who had visited an item by then: how many, and when they last found one.
{{ config(materialized='table') }}

select
    cuts.cut_id,
    visits.user_key,
    visits.visit_number as items,
    visits.visited_micros as last_micros
from {{ ref('int_first_visits') }} as visits
cross join {{ ref('int_forecast_cuts') }} as cuts
where cuts.cut_micros between visits.visited_micros and coalesce(visits.next_visited_micros - 1, cuts.cut_micros)
