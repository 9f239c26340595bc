{# Changes one of DuckDB's lists of things to do without, for the time that one model takes. #}

{% macro do_without(setting, name) %}
    {% do trailcast.change_list(setting, name, is_listed=true) %}
{% endmacro %}

{% macro do_with(setting, name) %}
    {% do trailcast.change_list(setting, name, is_listed=false) %}
{% endmacro %}

{% macro change_list(setting, name, is_listed) %}
    {% if execute and target.type == 'duckdb' %}
        {% set listed = (run_query("select current_setting('" ~ setting ~ "')")[0][0] or '') | lower %}
        {% set others = listed.split(',') | map('trim') | reject('in', ['', name]) | list %}
        {% do run_query('set ' ~ setting ~ " = '" ~ (others + ([name] if is_listed else [])) | join(',') ~ "'") %}
    {% endif %}
{% endmacro %}
