{#
    In another project the marts have a schema of their own. Each also gets a view in the target schema, where people
    look for marts, unless that project uses the name.
#}
{% macro make_shortcuts(built) %}
    {% set taken, statements = trailcast.addresses_in_use(), [] %}
    {% for entry in (trailcast.relations_found() if trailcast.has_own_schemas() else []) if not entry.is_own %}
        {% do taken.append(entry.address) %}
    {% endfor %}
    {% for address, mart in trailcast.shortcut_marts().items() if mart.unique_id in built and address not in taken %}
        {% set view = api.Relation.create(mart.database, target.schema, mart.alias, 'view') %}
        {% do statements.extend([
            'create schema if not exists ' ~ view.without_identifier(),
            'create or replace view ' ~ view ~ ' as select * from ' ~ trailcast.relation_of(mart.name),
            trailcast.mark_statement(view),
        ]) %}
    {% endfor %}
    {% do trailcast.run_together(statements) %}
{% endmacro %}

{% macro has_own_schemas() %}
    {% set schema = trailcast.relation_of('build_status').schema %}
    {{ return(target.type == 'duckdb' and schema == target.schema ~ '_trailcast') }}
{% endmacro %}

{# {the address of a shortcut: its mart} #}
{% macro shortcut_marts() %}
    {% set marts = {} %}
    {% for node in (trailcast.own_models() if trailcast.has_own_schemas() else []) if node.fqn[1] == 'marts' %}
        {% do marts.update({trailcast.address(node.database, target.schema, node.alias): node}) %}
    {% endfor %}
    {{ return(marts) }}
{% endmacro %}
