-- One row per model, variant, horizon and measure: the paper's standard error, from the means of the folds.
with folds as (
    select
        variant_id,
        horizon_id,
        fold,
        count(*) as trails
    from {{ ref('int_variant_truths') }}
    group by variant_id, horizon_id, fold
),

sums as (
    select
        model_id,
        variant_id,
        horizon_id,
        {%- for measure in measures() %}
            cast(sum({{ measure }}) as double) as {{ measure }},
        {%- endfor %}
        fold
    from {{ ref('int_trail_scores') }}
    group by model_id, variant_id, horizon_id, fold
)

select
    models.model_id,
    folds.variant_id,
    folds.horizon_id,
    measures.measure,
    stddev_samp(coalesce({{ pick_measure('sums.') }}, 0) / folds.trails) / sqrt(count(*)) as standard_error
from folds
inner join {{ ref('int_model_variants') }} as models on folds.variant_id = models.variant_id
left join sums
    on
        models.model_id = sums.model_id
        and folds.variant_id = sums.variant_id
        and folds.horizon_id = sums.horizon_id
        and folds.fold = sums.fold
cross join {{ measure_rows() }}
group by models.model_id, folds.variant_id, folds.horizon_id, measures.measure
