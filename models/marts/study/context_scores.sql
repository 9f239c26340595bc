-- One row per source, horizon, variant and measure.
select
    scores.model as source,
    scores.horizon,
    variants.label_depth,
    variants.frequency_filter,
    scores.measure,
    scores.score,
    scores.score_when_covered,
    scores.coverage,
    scores.standard_error,
    scores.user_standard_error,
    scores.trails,
    scores.users
from {{ ref('int_scores') }} as scores
inner join {{ ref('int_variants') }} as variants on scores.variant_id = variants.scored_variant_id
where scores.kind = 'source'
