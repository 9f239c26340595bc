-- One row per context trail and combination whose members share a label, ranked by mean rank and then by label.
{{ config(materialized='table') }}

-- Each trail's lists, side by side. A label in the last source alone is in no combination, so only the others' labels
-- are looked up.
with trail_lists as (
    select
        trail_id,
        {%- for source in source_names() %}
            any_value(label_ids) filter (where model_id = {{ source_id(source) }}) as {{ source }}_labels,
        {%- endfor %}
        array_distinct(flatten(array_agg(label_ids) filter (where model_id != {{ source_id('historic') }})))
            as label_ids
    from {{ ref('int_source_predictions') }}
    where cut_depth = {{ full_depth() }}
    group by trail_id
),

labels as (
    {{ list_rows('trail_lists', ['*'], {'label_id': 'label_ids'}) }}
),

-- A source that lacks the label gives it rank 0.
ranks as (
    select
        trail_id,
        {%- for source in source_names() %}
            coalesce({{ list_place(source ~ '_labels', 'label_id') }}, 0) as {{ source }}_rank,
        {%- endfor %}
        label_id
    from labels
),

-- `found_in` is the id of the combination of all sources that hold the label: each source is one bit of an id.
-- With `+` for `|`, DuckDB would derive a filter from the join below and look every rank up twice.
held_labels as (
    select
        *,
        0
        {%- for source in source_names() %}
            | (case when {{ source }}_rank > 0 then {{ source_id(source) }} else 0 end)
        {%- endfor %} as found_in
    from ranks
),

combinations as (
    select model_id from {{ ref('int_combinations') }}
),

-- The label is in every combination within that one.
subsets as (
    select
        whole.model_id as found_in,
        part.model_id
    from combinations as whole
    inner join combinations as part on (whole.model_id & part.model_id) = part.model_id
),

-- Within one combination, the sum of ranks orders labels as their mean does.
rank_sums as (
    select
        held_labels.trail_id,
        subsets.model_id,
        held_labels.label_id,
        0
        {%- for source in source_names() %}
            + sign(subsets.model_id & {{ source_id(source) }}) * held_labels.{{ source }}_rank
        {%- endfor %} as rank_sum
    from held_labels
    inner join subsets on held_labels.found_in = subsets.found_in
)

select
    trail_id,
    model_id,
    {{ labels_in_order('label_id', '-rank_sum') }} as label_ids
from rank_sums
group by trail_id, model_id
order by trail_id
