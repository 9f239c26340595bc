-- One row per test to run: each pair of sources, and each combination against the best source.
{{ config(materialized='table') }}

with sources as (
    select * from {{ ref('int_scores') }}
    where kind = 'source'
),

best_sources as (
    select * from sources
    where variant_id = {{ base_variant() }}
    qualify row_number() over (partition by horizon_id, measure order by round(score, 9) desc, model_id asc) = 1
)

select
    'source' as kind,
    sources.model_id as model_a_id,
    later.model_id as model_b_id,
    sources.horizon_id,
    sources.variant_id,
    sources.measure
from sources
inner join {{ ref('int_sources') }} as later on sources.model_id < later.model_id
union all
select
    'combination' as kind,
    combinations.model_id as model_a_id,
    best_sources.model_id as model_b_id,
    best_sources.horizon_id,
    best_sources.variant_id,
    best_sources.measure
from {{ ref('int_combinations') }} as combinations
cross join best_sources
