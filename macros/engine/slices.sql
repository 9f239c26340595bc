{#
    Builds a table one range of a key at a time. DuckDB cannot move half-built lists to disk, so this bounds the
    memory they take, and small hash tables are quicker too. Whole, the largest run out of memory or take far
    longer once the log has 25M views per GB. The model filters with `in_slice`, and its `meta` has:
    - slice_model, slice_key: the model and column whose values are cut into ranges with equal numbers of rows;
    - slice_rows_per_gb: how many of those rows a slice may have for each GB of the memory limit.
#}
{% materialization sliced, default %}
    {% set relation = this.incorporate(type='table') %}
    {% set bounds = [none] + trailcast.slice_cuts() + [none] %}

    {{ run_hooks(pre_hooks) }}
    {% do drop_relation_if_exists(load_cached_relation(this)) %}
    {% for first in bounds[:-1] %}
        {% do trailcast.set_slice(first, bounds[loop.index]) %}
        {% call statement('main') %}
            {% if loop.first %}
                {{ create_table_as(false, relation, sql) }}
            {% else %}
                insert into {{ relation }} by name ({{ sql }})
            {% endif %}
        {% endcall %}
    {% endfor %}
    {% do trailcast.set_slice(none, none) %}
    {{ run_hooks(post_hooks) }}
    {% do adapter.commit() %}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}

{# The key at which each slice but the first begins. #}
{% macro slice_cuts() %}
    {% set keys = trailcast.relation_of(config.meta_get('slice_model')) %}
    {% set key = config.meta_get('slice_key') %}
    {% set cuts %}
        with size as (
            select
                count(*) / {{ config.meta_get('slice_rows_per_gb') }}
                / (parse_formatted_bytes(current_setting('memory_limit')) / 1e9) as slices
            from {{ keys }}
        ),

        dealt as (
            select
                {{ key }} as key,
                ntile(greatest(ceil(slices), {{ trailcast.setting('min_slices') }})::bigint) over (order by key) as slice
            from {{ keys }}, size
        )

        select distinct min(key) as cut from dealt where slice > 1 group by slice order by cut
    {% endset %}
    {{ return(run_query(cuts).columns[0] | map('int') | list) }}
{% endmacro %}

{% macro set_slice(first, next) %}
    {% do run_query('set variable trailcast_slice_first = ' ~ ('null' if first is none else first)) %}
    {% do run_query('set variable trailcast_slice_next = ' ~ ('null' if next is none else next)) %}
{% endmacro %}

{# Whether a key is in the slice being built. Anywhere else, as in a unit test or a compiled query, every key is. #}
{% macro in_slice(key) %}{{ adapter.dispatch('in_slice', 'trailcast')(key) }}{% endmacro %}
{% macro default__in_slice(key) -%}
    (getvariable('trailcast_slice_first') is null or {{ key }} >= getvariable('trailcast_slice_first'))
    and (getvariable('trailcast_slice_next') is null or {{ key }} < getvariable('trailcast_slice_next'))
{%- endmacro %}

{# The `meta` of a model sliced by `trail_id`. A user's trails are numbered in a row, and stay in one slice. #}
{% macro trail_slices() %}
    {{ return({'slice_model': 'int_context_trails', 'slice_key': 'first_trail_id', 'slice_rows_per_gb': 6000}) }}
{% endmacro %}

{#
    The `meta` of a model sliced by `training_id`. A site has a topic model for each of millions of users and each
    training, and no training needs another's rows. At 3M users these slices save 8% of the studies' build.
#}
{% macro training_slices() %}
    {{ return({'slice_model': 'int_topic_groups', 'slice_key': 'training_id', 'slice_rows_per_gb': 50000}) }}
{% endmacro %}
