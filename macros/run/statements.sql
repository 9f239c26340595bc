{# Changes to many relations, as statements that run all or none. #}

{% macro run_together(statements) %}
    {% if statements %}{% do adapter.dispatch('run_together', 'trailcast')(statements) %}{% endif %}
{% endmacro %}

{% macro default__run_together(statements) %}
    {% do run_query((['begin'] + statements + ['commit']) | join(';\n')) %}
{% endmacro %}

{% macro drop_statements(relations) %}
    {% set statements = [] %}
    {% for relation in relations %}{% do statements.append('drop ' ~ relation.type ~ ' ' ~ relation) %}{% endfor %}
    {{ return(statements) }}
{% endmacro %}

{% macro rename_statement(relation, identifier) %}
    {{ return('alter ' ~ relation.type ~ ' ' ~ relation ~ ' rename to ' ~ adapter.quote(identifier)) }}
{% endmacro %}

{# DuckDB renames no table that has an index. dbt would drop these too, with the table that it replaces. #}
{% macro drop_indexes_statements(relations) %}
    {% set statements = [] %}
    {% for index in (trailcast.fetch_rows('select * from duckdb_indexes()') if relations else []) %}
        {% if api.Relation.create(index.database_name, index.schema_name, index.table_name) | string
            in relations | map('string') %}
            {% do statements.append(
                'drop index ' ~ api.Relation.create(index.database_name, index.schema_name, index.index_name)
            ) %}
        {% endif %}
    {% endfor %}
    {{ return(statements) }}
{% endmacro %}
