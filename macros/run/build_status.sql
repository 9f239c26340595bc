{# The one row that says whether the warehouse holds a complete build, and of which data. #}

{% macro build_status_row(is_complete=false, is_forecast_complete=false) -%}
    select
        {{ is_complete | lower }} as is_complete,
        {{ trailcast.text_literal(invocation_id) }} as build_id,
        cast('{{ run_started_at.strftime("%Y-%m-%d %H:%M:%S") }}' as timestamp) as started_at,
        {{ trailcast.text_literal(trailcast.data_key()) }} as data_key,
        {{ is_forecast_complete | lower }} as is_forecast_complete
{%- endmacro %}

{# `statements` run first, in the same transaction. #}
{% macro write_build_status(is_complete=false, is_forecast_complete=false, statements=[]) %}
    {% set relation = trailcast.relation_of('build_status').incorporate(type='table') %}
    {% set row = trailcast.build_status_row(is_complete, is_forecast_complete) %}
    {% do adapter.create_schema(relation) %}
    {% do trailcast.run_together(statements + adapter.dispatch('replace_table', 'trailcast')(relation, row)) %}
    {% do adapter.cache_added(relation) %}
{% endmacro %}

{% macro default__replace_table(relation, query) %}
    {{ return(['create or replace table ' ~ relation ~ ' as ' ~ query, trailcast.mark_statement(relation)]) }}
{% endmacro %}

{# Names the data that the warehouse is built from. A run that reads no input does not change it. #}
{% macro data_key() %}
    {% if trailcast.reads_inputs() %}
        {{ return(trailcast.key_of(trailcast.setting('data_dir'), trailcast.setting('inputs'))) }}
    {% endif %}
    {{ return(trailcast.recorded_data_key() if trailcast.nodes_to_build() else none) }}
{% endmacro %}

{% macro key_of(data_dir, inputs) %}{{ return(local_md5([data_dir, inputs or none] | string)) }}{% endmacro %}

{% macro recorded_data_key() %}
    {% set relation = trailcast.existing(trailcast.relation_of('build_status')) %}
    {{ return(run_query('select max(data_key) from ' ~ relation)[0][0] if relation else none) }}
{% endmacro %}
