-- One row per model and variant it is scored in: sources in all seven, combinations in the base variant.
select
    models.model_id,
    variants.variant_id
from {{ ref('int_models') }} as models
inner join {{ ref('int_variants') }} as variants on models.kind = 'source' or variants.variant_id = {{ base_variant() }}
