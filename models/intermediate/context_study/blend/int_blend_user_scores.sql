-- One row per user and horizon, for the trail blend and for popularity: each measure summed over the user's trails.
{{ config(materialized='sliced', meta=trail_slices()) }}

with truths as (
    select * from {{ ref('int_variant_truths') }}
    where variant_id = {{ base_variant() }} and {{ in_slice('trail_id') }}
),

popular as (
    select {{ labels_in_order('label_id', '-rank') }} as label_ids
    from {{ ref('int_blend_popularity') }}
    where rank <= {{ setting('max_labels') }}
    having count(*) > 0
),

predictions as (
    select
        truths.*,
        'popular' as model,
        popular.label_ids as predicted_ids
    from truths
    cross join popular
    union all
    select
        truths.*,
        'blend' as model,
        blend.label_ids as predicted_ids
    from truths
    inner join {{ ref('int_blend_predictions') }} as blend
        on truths.trail_id = blend.trail_id and truths.horizon_id = blend.horizon_id
),

pairs as (
    select
        predictions.*,
        models.model_id,
        {{ list_size('predictions.predicted_ids') }} as predicted_labels
    from predictions
    inner join {{ ref('int_blend_models') }} as models on predictions.model = models.model
),

trail_scores as (
    {{ trail_scores('pairs') }}
)

select * from ({{ user_scores('trail_scores', 'truths', ref('int_blend_models')) }}) as scores
order by model_id, user_key, horizon_id
