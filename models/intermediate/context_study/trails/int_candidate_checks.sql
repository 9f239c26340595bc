-- One row per candidate: the shortest horizon, if any, whose future is too small, and whether all have enough labels.
{{ config(materialized='table') }}

select
    candidate_id,
    min(case when not has_enough_views then horizon_id end) as first_thin_horizon_id,
    bool_and(has_enough_labels) as has_enough_labels,
    bool_and(has_enough_views and has_enough_labels) as is_eligible
from {{ ref('int_future_checks') }}
group by candidate_id
