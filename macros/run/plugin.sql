{# The functions of profiles/trailcast_plugin. Another project's profile may not load it. #}

{% macro has_plugin_function(function) %}
    {{ return(execute and adapter.dispatch('has_plugin_function', 'trailcast')(function)) }}
{% endmacro %}

{% macro default__has_plugin_function(function) %}
    {% set name = trailcast.text_literal('trailcast_' ~ function) %}
    {{ return(run_query('select 1 from duckdb_functions() where function_name = ' ~ name) | length > 0) }}
{% endmacro %}

{% macro call_plugin(function) %}
    {% set arguments = [] %}
    {% for text in varargs %}{% do arguments.append(trailcast.text_literal(text)) %}{% endfor %}
    {{ return(run_query('select trailcast_' ~ function ~ '(' ~ arguments | join(', ') ~ ')')[0][0]) }}
{% endmacro %}
