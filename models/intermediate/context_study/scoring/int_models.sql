-- One row per source and combination.
select
    model_id,
    source as model,
    'source' as kind
from {{ ref('int_sources') }}
union all
select
    model_id,
    combination as model,
    'combination' as kind
from {{ ref('int_combinations') }}
