{# What stg_inputs says about an input. #}
{% macro describe_input(name) %}
    {% do trailcast.input_node_relation(name) %}
    {% if trailcast.is_demo() or not execute %}
        {% set is_given = 'demo_' ~ name in trailcast.demo_models() %}
        {{ return({'is_given': is_given, 'location': 'built-in demo', 'format': 'demo', 'layout': none, 'files': 0}) }}
    {% endif %}
    {% set found = trailcast.find_input(name) %}
    {{ return({
        'is_given': found.parts | length > 0,
        'location': found.location,
        'format': found.parts | map(attribute='format') | unique | join(', ') or none,
        'layout': found.parts | map(attribute='layout') | select | unique | join(', ') or none,
        'files': found.parts | map(attribute='files') | map('length') | sum,
    }) }}
{% endmacro %}
