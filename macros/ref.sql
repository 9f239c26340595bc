{# In another project, dbt would give trailcast's models that project's own `stg_page_views`, if it had one. #}
{% macro ref() %}
    {% set package = ['trailcast'] if varargs | length == 1 and project_name != 'trailcast' else [] %}
    {{ return(builtins.ref(*(package + varargs | list), **kwargs)) }}
{% endmacro %}
