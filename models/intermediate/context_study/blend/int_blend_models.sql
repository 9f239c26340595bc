-- One row per model that the trail blend adds to the study's, numbered on from those.
with study as (
    select max(model_id) as last_id from {{ ref('int_models') }}
)

select
    coalesce(study.last_id, 0) + added.place as model_id,
    added.model,
    {{ base_variant() }} as variant_id
from (values (1, 'popular'), (2, 'blend')) as added (place, model)
cross join study
