-- One row per cut, anchor and item that might be shown beside it: its expected share of next views, and the reason.
with weights as (
    {{ weights_as_columns(ref('int_related_weights'), ['cut_id', 'horizon_id'], related_features()) }}
),

parts as (
    select
        pairs.*,
        {{ weighted_sum(['onward', 'onward_today', 'onward_by_trend', 'backward'], 'pairs', 'weights') }}
            as from_trails,
        pairs.social * weights.social as from_social,
        pairs.task * weights.task as from_task,
        pairs.collection * weights.collection as from_collection,
        pairs.same_label * weights.same_label as from_label,
        pairs.trend * weights.trend as from_trend
    from {{ ref('int_related_features') }} as pairs
    inner join weights on pairs.cut_id = weights.cut_id and pairs.horizon_id = weights.horizon_id
)

select
    cut_id,
    item_number,
    related_number,
    onward,
    trend,
    from_trails + from_social + from_task + from_collection + from_label + from_trend as score,
    case greatest(from_trails, from_social, from_task, from_collection, from_label, from_trend)
        when from_trend then 'trending'
        when from_trails then 'onward'
        when from_social then 'social'
        when from_task then 'task'
        when from_collection then 'collection'
        else 'same_label'
    end as main_source
from parts
