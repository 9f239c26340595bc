-- One row per context trail and combination whose members share a label, ranked by mean rank and then by label.
{{ config(materialized='sliced', meta=trail_slices()) }}

{%- set source_ids = [1, 2, 4, 8, 16, 32] %}

-- A label in the last source alone is in no combination, so only the others' labels are looked up.
with trail_lists as (
    select
        trail_id,
        {%- for id in source_ids %}
            any_value(label_ids) filter (where model_id = {{ id }}) as labels_{{ id }},
        {%- endfor %}
        array_distinct(flatten(array_agg(label_ids) filter (where model_id < {{ source_ids | last }}))) as label_ids
    from {{ ref('int_source_predictions') }}
    where cut_depth = 0 and {{ in_slice('trail_id') }}
    group by trail_id
),

labels as (
    {{ list_rows('trail_lists', ['*'], {'label_id': 'label_ids'}) }}
),

ranks as (
    select
        trail_id,
        {%- for id in source_ids %}
            coalesce({{ list_place('labels_' ~ id, 'label_id') }}, 0) as rank_{{ id }},
        {%- endfor %}
        label_id
    from labels
),

-- With `+` for `|`, DuckDB would derive a filter from the join below and look every rank up twice.
held_labels as (
    select
        *,
        0
        {%- for id in source_ids %}
            | (case when rank_{{ id }} > 0 then {{ id }} else 0 end)
        {%- endfor %} as found_in
    from ranks
),

combinations as (
    select model_id from {{ ref('int_combinations') }}
),

-- The sources that hold a label form a combination themselves; the label is in every combination within that one.
subsets as (
    select
        whole.model_id as found_in,
        part.model_id
    from combinations as whole
    inner join combinations as part on (whole.model_id & part.model_id) = part.model_id
),

rank_sums as (
    select
        held_labels.trail_id,
        subsets.model_id,
        held_labels.label_id,
        0
        {%- for id in source_ids %}
            + sign(subsets.model_id & {{ id }}) * held_labels.rank_{{ id }}
        {%- endfor %} as rank_sum
    from held_labels
    inner join subsets on held_labels.found_in = subsets.found_in
)

select
    trail_id,
    model_id,
    {{ list_map(ranked_entries('label_id', '-rank_sum'), 'entry', entry_label('entry')) }} as label_ids
from rank_sums
group by trail_id, model_id
order by trail_id
