-- One row per variant: a label depth and a frequency filter.
{{ config(materialized='table') }}

with variants as (
    select *
    from (
        values
        ({{ base_variant() }}, {{ full_depth() }}, 'full', 'none'),
        (2, 1, '1', 'none'),
        (3, 2, '2', 'none'),
        (4, 3, '3', 'none'),
        (5, {{ full_depth() }}, 'full', 'prediction'),
        (6, {{ full_depth() }}, 'full', 'truth'),
        (7, {{ full_depth() }}, 'full', 'both')
    ) as variants (variant_id, cut_depth, label_depth, frequency_filter)
),

deepest_label as (
    select coalesce(max(depth), 1) as depth from {{ ref('int_labels') }}
)

select
    variants.*,
    variants.frequency_filter in ('prediction', 'both') as filters_prediction,
    variants.frequency_filter in ('truth', 'both') as filters_truth,
    -- A depth that shortens no label would only repeat the base variant's work, so it takes that one's results.
    case when variants.cut_depth >= deepest_label.depth then {{ base_variant() }} else variants.variant_id end
        as scored_variant_id
from variants
cross join deepest_label
