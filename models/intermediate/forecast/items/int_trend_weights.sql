-- One row per forecast and feature: its weight in an item's trend, fitted on the cuts before.
{{ config(materialized='table') }}

with defaults as (
    select * from {{ ref('int_default_weights') }}
    where part = 'trend'
)

select *
from (
    {{ mixture_weights(ref('int_trend_sums'), 'defaults', ref('int_cut_horizons'), ref('int_training_cuts')) }}
) as fitted
