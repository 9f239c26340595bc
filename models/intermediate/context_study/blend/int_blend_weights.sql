-- One row per horizon, fold of users held out and feature, with its weight. Those of one fit add up to 1.
{{ config(materialized='table') }}

with fitted as (
    {{ least_squares(ref('int_blend_terms'), ['horizon_id', 'held_out_fold']) }}
)

select
    horizon_id,
    held_out_fold,
    feature,
    weight / sum(weight) over (partition by horizon_id, held_out_fold) as weight
from fitted
