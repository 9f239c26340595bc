-- One row per label and back-off depth, with the label it becomes there. A shorter label stays as it is.
{{ config(materialized='table') }}

select
    ancestors.label_id,
    variants.cut_depth,
    bool_or(variants.variant_id = variants.scored_variant_id) as is_scored,
    max_by(ancestors.ancestor_id, ancestors.depth) as cut_label_id
from {{ ref('int_label_ancestors') }} as ancestors
inner join {{ ref('int_variants') }} as variants on ancestors.depth <= variants.cut_depth
group by ancestors.label_id, variants.cut_depth
