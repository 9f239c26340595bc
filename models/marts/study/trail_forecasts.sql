-- One row per context trail, horizon and label in the trail blend's top ten.
with top_labels as (
    {{ list_rows(
        ref('int_blend_predictions'), ['trail_id', 'horizon_id'], {'label_id': list_head('label_ids', 10)}, 'rank'
    ) }}
)

select
    cast(top_labels.trail_id as bigint) as trail_id,
    horizons.horizon,
    cast(top_labels.rank as bigint) as rank,
    labels.label
from top_labels
inner join {{ ref('int_study_horizons') }} as horizons on top_labels.horizon_id = horizons.horizon_id
inner join {{ ref('int_labels') }} as labels on top_labels.label_id = labels.label_id
