{#
    Builds a base model. Only the run can tell what its input is: Parquet or a table that needs no more than renaming
    becomes a view, so nothing is copied, and anything else is parsed once, into a table.
#}
{% materialization input, default %}
    {% set name = model.name.split('base_')[-1] %}
    {% set parts = trailcast.find_input(name).parts %}
    {% if trailcast.input_node(name) and not parts %}
        {% do trailcast.stop_input(name, 'there is no table ' ~ trailcast.input_spec(name).table ~ '.') %}
    {% endif %}
    {% set is_parsed = trailcast.is_parsed(parts) %}
    {% set relation = this.incorporate(type='table' if is_parsed else 'view') %}

    {{ run_hooks(pre_hooks) }}
    {% do drop_relation_if_exists(load_cached_relation(this)) %}
    {% call statement('main') %}
        {{ 'create table ' ~ relation ~ ' as ' ~ sql if is_parsed else create_view_as(relation, sql) }}
    {% endcall %}
    {% if parts | selectattr('has_rejects') | list %}
        {% do trailcast.take_rejects(name, relation) %}
        {% do trailcast.check_delimited_rows(name, relation, parts) %}
    {% endif %}
    {% for field, rule in trailcast.input_source(name).fields.items() if is_parsed and rule.type == 'timestamp' %}
        {% do trailcast.read_spelt_times(name, relation, field, parts) %}
    {% endfor %}
    {{ run_hooks(post_hooks) }}
    {% do adapter.commit() %}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}

{% macro is_parsed(parts) %}{{ return(adapter.dispatch('is_parsed', 'trailcast')(parts)) }}{% endmacro %}
{% macro default__is_parsed(parts) %}
    {{ return(parts | rejectattr('format', 'in', ['parquet', 'table']) | list != []
        or parts | selectattr('is_costly') | list != []) }}
{% endmacro %}

{# Stops at rows that a pair of stray quotes has swallowed. Meeting each header proves that no row was skipped. #}
{% macro check_delimited_rows(name, relation, parts) %}
    {% set rows = trailcast.fetch_rows('select source_file, problem, min(unread_text) as text from ' ~ relation
        ~ " where problem in ('header', 'unclosed quote') group by all") %}
    {% for row in rows if row.problem == 'unclosed quote' %}
        {% set shape = trailcast.masked(row.text.splitlines() | first or '') %}
        {% do trailcast.stop_input(name, row.source_file ~ trailcast.quote_fault(name, 'a row of the shape ' ~ shape)) %}
    {% endfor %}
    {% for file in parts | selectattr('has_header') | map(attribute='files') | sum(start=[])
        if trailcast.as_given(file) not in rows | map(attribute='source_file') %}
        {% do trailcast.stop_input(name, file ~ ' has unreadable lines above its header. Remove them.') %}
    {% endfor %}
    {% do run_query('delete from ' ~ relation ~ " where problem = 'header'") %}
{% endmacro %}
