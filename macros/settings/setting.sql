{#
    A var's value in force: the one given, else its default or the preset's.
    It is checked here, because models use it while dbt parses them, before any hook runs.
#}
{% macro setting(name) %}
    {% set rule = trailcast.var_rules()[name] %}
    {% set value = var(name, rule.get('default')) %}
    {% if value is none and name in trailcast.presets().paper %}
        {% set value = trailcast.presets()[trailcast.setting('preset')][name] %}
    {% endif %}
    {% do trailcast.check_value(name, value, rule) %}
    {{ return(value) }}
{% endmacro %}

{# A var's value as one could type it again: lists, mappings and booleans in JSON. Null stays null. #}
{% macro as_typed(value) %}
    {{ return(tojson(value) if value is boolean or (value is sequence and value is not string) else value) }}
{% endmacro %}
