-- One row per pair of models to test, horizon, variant and user with a trail that both cover.
{{ config(materialized='sliced', meta=trail_slices()) }}

with scores as (
    select * from {{ ref('int_trail_scores') }}
    where {{ in_slice('trail_id') }}
)

select * from ({{ covered_differences(ref('int_comparisons'), 'scores') }}) as differences
