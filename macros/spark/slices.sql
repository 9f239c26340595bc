{# Spark cuts all its work into tasks, so it builds a sliced model in one go. #}

{% materialization sliced, adapter='spark' %}
    {{ return(materialization_table_spark()) }}
{% endmaterialization %}

{% macro spark__in_slice(key) %}true{% endmacro %}
