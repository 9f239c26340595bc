-- One row per context trail and horizon: its candidates, ranked with weights that left its user's fold out.
{{ config(materialized='sliced', meta=trail_slices()) }}

with weights as (
    select
        horizon_id,
        {%- for feature in trail_blend_features() %}
            sum(case when feature = '{{ feature }}' then weight else 0 end) as {{ feature }},
        {%- endfor %}
        held_out_fold
    from {{ ref('int_blend_weights') }}
    group by horizon_id, held_out_fold
),

scores as (
    select
        candidates.trail_id,
        weights.horizon_id,
        candidates.label_id,
        0
        {%- for feature in trail_blend_features() %}
            + weights.{{ feature }} * candidates.{{ feature }}
        {%- endfor %} as score
    from {{ ref('int_blend_candidates') }} as candidates
    inner join {{ ref('int_blend_trails') }} as trails on candidates.trail_id = trails.trail_id
    inner join weights on trails.user_fold = weights.held_out_fold
)

select
    trail_id,
    horizon_id,
    -- Ranking at nine decimals keeps the last bits of a sum from deciding a tie.
    {{ labels_in_order('label_id', 'round(score * 1e9)', limit=setting('max_labels')) }} as label_ids
from scores
group by trail_id, horizon_id
order by trail_id, horizon_id
