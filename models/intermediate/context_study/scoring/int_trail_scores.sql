-- One row per context trail, horizon, variant and source or combination that covers the trail: a column per measure.
{{ config(materialized='sliced', meta=trail_slices()) }}

with predictions as (
    select
        trail_id,
        model_id,
        cut_depth,
        label_ids,
        {{ list_size('label_ids') }} as labels,
        {{ list_size(list_where('counts', 'count', 'count >= ' ~ setting('min_label_count'))) }} as frequent_labels
    from {{ ref('int_source_predictions') }}
    where {{ in_slice('trail_id') }}
),

truths as (
    select * from {{ ref('int_variant_truths') }}
    where {{ in_slice('trail_id') }}
),

-- Each prediction beside its truth. A frequency filter keeps only the start of a list, its `frequent_labels`.
pairs as (
    select
        truths.*,
        predictions.model_id,
        predictions.label_ids as predicted_ids,
        case when truths.filters_prediction then predictions.frequent_labels else predictions.labels end
            as predicted_labels
    from predictions
    inner join truths on predictions.trail_id = truths.trail_id and predictions.cut_depth = truths.cut_depth
    where predictions.frequent_labels > 0 or not truths.filters_prediction
    union all
    select
        truths.*,
        combinations.model_id,
        combinations.label_ids as predicted_ids,
        {{ list_size('combinations.label_ids') }} as predicted_labels
    from {{ ref('int_combination_predictions') }} as combinations
    inner join truths on combinations.trail_id = truths.trail_id
    where truths.variant_id = {{ base_variant() }} and {{ in_slice('combinations.trail_id') }}
)

-- The seven measures, from the first `predicted_labels` of `predicted_ids`, against `true_ids`.
select * from ({{ trail_scores('pairs') }}) as scores
-- A trail often scores the same at several horizons and variants, and equal neighbours are stored once.
order by trail_id, model_id, horizon_id, variant_id
