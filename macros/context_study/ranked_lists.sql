{#
    Every prediction is a ranked list in one row: `label_ids`, best first, and their `counts` beside them.
    To rank without a sort of the rows, a label and its count are packed into one integer, an entry, that orders
    by count and then by label. That allows 67 million labels and counts up to 137 billion. Structs rank six times as
    slowly, which would add 5% or more to a build of 50M views.
#}
{% macro to_entry(label_id, count) %}(cast({{ count }} as bigint) * 67108864 + (67108863 - {{ label_id }})){% endmacro %}
{% macro entry_label(entry) %}cast(67108863 - ({{ entry }} & 67108863) as integer){% endmacro %}
{% macro entry_count(entry) %}{{ trailcast.shift_right(entry, 26) }}{% endmacro %}

{# Aggregate: a group's entries, best first. #}
{% macro ranked_entries(label_id, count, limit=none) -%}
    {{ trailcast.greatest_first(trailcast.to_entry(label_id, count), limit) }}
{%- endmacro %}

{# Aggregate: a group's labels as a list, by a whole number, greatest first, and then by label. #}
{% macro labels_in_order(label_id, worth, limit=none) -%}
    {%- set entries = trailcast.ranked_entries(label_id, worth) -%}
    {{ trailcast.list_map(
        trailcast.list_head(entries, limit) if limit else entries, 'entry', trailcast.entry_label('entry')
    ) }}
{%- endmacro %}

{# Turns (key, cut_depth, entries) into predictions, cut to `max_labels`. #}
{% macro as_predictions(lists, key='trail_id') -%}
    {%- set head = trailcast.list_head('entries', trailcast.setting('max_labels')) -%}
    select
        {{ key }},
        cut_depth,
        {{ trailcast.list_map(head, 'entry', trailcast.entry_label('entry')) }} as label_ids,
        {{ trailcast.list_map(head, 'entry', trailcast.entry_count('entry')) }} as counts
    from {{ lists }}
    -- Later sums by user are much quicker when each user's rows lie together.
    order by {{ key }}
{%- endmacro %}

{#
    Counts of (keys, label_id, count) as they are, with `cut_depth` 0, and summed again at each scored depth in `cuts`.
    The depths are those of int_variants. Each is summed from the one below, which has fewer rows than the full labels.
#}
{% macro counts_by_depth(counts, keys, cuts) -%}
    {%- set columns = keys | join(', ') -%}
    {%- set depths = [3, 2, 1] -%}
    with depth_0 as (
        select {{ columns }}, label_id, count from {{ counts }}
    )
    {%- for depth in depths %},

    depth_{{ depth }} as (
        select {{ columns }}, cuts.cut_label_id as label_id, {{ trailcast.sum_counts('count') }} as count
        from depth_{{ loop.previtem | default(0) }} as counts
        inner join {{ cuts }} as cuts on counts.label_id = cuts.label_id and cuts.cut_depth = {{ depth }}
        group by {{ columns }}, cuts.cut_label_id
    )
    {%- endfor %}
    {% for depth in [0] + depths %}
    {{ 'union all' if not loop.first }}
    select {{ columns }}, {{ depth }} as cut_depth, label_id, count from depth_{{ depth }}
    {%- if depth > 0 %}
    where (select bool_or(is_scored) from {{ cuts }} where cut_depth = {{ depth }})
    {%- endif %}
    {%- endfor %}
{%- endmacro %}

{# Aggregate. Doubles hold these counts exactly, in half the room of an integer sum. #}
{% macro sum_counts(count) %}cast(sum(cast({{ count }} as double)) as bigint){% endmacro %}

{# One row per keys and `cut_depth`, with all its `entries`. #}
{% macro entries_by_depth(counts, keys, cuts) -%}
    select
        {{ keys | join(', ') }},
        cut_depth,
        {{ trailcast.ranked_entries('label_id', 'count') }} as entries
    from ({{ trailcast.counts_by_depth(counts, keys, cuts) }}) as by_depth
    group by {{ keys | join(', ') }}, cut_depth
{%- endmacro %}
