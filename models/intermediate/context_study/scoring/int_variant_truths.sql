-- One row per context trail, horizon and variant that has a truth. A frequency filter only shortens the list.
with truths as (
    select
        truths.*,
        variants.variant_id,
        variants.filters_prediction,
        case when variants.filters_truth then truths.frequent_labels else truths.labels end as true_labels,
        case when variants.filters_truth then truths.frequent_ideal_gain else truths.ideal_gain end as best_gain
    from {{ ref('int_truths') }} as truths
    inner join {{ ref('int_variants') }} as variants on truths.cut_depth = variants.cut_depth
)

select
    truths.trail_id,
    trails.user_key,
    trails.fold,
    truths.horizon_id,
    truths.variant_id,
    truths.cut_depth,
    truths.filters_prediction,
    truths.true_labels,
    {{ list_head('truths.label_ids', 'truths.true_labels') }} as true_ids,
    {{ list_head('truths.views', 'truths.true_labels') }} as true_views,
    truths.best_gain as ideal_gain
from truths
inner join {{ ref('int_context_trails') }} as trails on truths.trail_id = trails.trail_id
where truths.true_labels > 0
