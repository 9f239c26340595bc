{# Spark's part of macros/run. #}

{# A Parquet table cannot be replaced in one statement. #}
{% macro spark__replace_table(relation, query) %}
    {% do run_query('drop table if exists ' ~ relation) %}
    {% do run_query('create table ' ~ relation ~ ' using parquet as ' ~ query) %}
{% endmacro %}

{# The marts are Parquet already, and a reader does not block a build. #}
{% macro spark__publish(is_forecast_only) %}{{ return(none) }}{% endmacro %}
