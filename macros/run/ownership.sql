{#
    trailcast replaces and drops only what it made. It knows a table or view by a comment, set in the transaction that
    makes it. The comment holds the name, so a table that someone replaces, copies or renames is theirs.
#}

{% macro mark_of(name) %}{{ return('Made by trailcast as ' ~ name | lower ~ '.') }}{% endmacro %}

{% macro mark_statement(relation, name=none, description='') %}
    {% set comment = (description ~ '\n' ~ trailcast.mark_of(name or relation.identifier)) | trim %}
    {{ return('comment on ' ~ relation.type ~ ' ' ~ relation ~ ' is ' ~ trailcast.text_literal(comment)) }}
{% endmacro %}

{# The post-hook of every model and seed. #}
{% macro mark_as_own() %}{{ return(adapter.dispatch('mark_as_own', 'trailcast')() if execute else '') }}{% endmacro %}

{% macro default__mark_as_own() %}
    {% set kind = model.config.materialized %}
    {% if kind not in ['table', 'view', 'seed', 'sliced'] or flags.WHICH == 'clone' %}
        {% set kind = trailcast.catalog_entries([this], this.identifier)[0].type %}
    {% endif %}
    {{ return(trailcast.mark_statement(this.incorporate(type='view' if kind == 'view' else 'table'))) }}
{% endmacro %}

{# Another project's persist_docs writes each description over the mark, which then goes below it. #}
{% macro mark_again_after_docs() %}
    {% set statements = [] %}
    {% if trailcast.own_nodes() | selectattr('config.persist_docs.relation') | list %}
        {% for entry in trailcast.relations_found() if entry.needs_mark %}
            {% do statements.append(trailcast.mark_statement(entry.relation, entry.name, entry.comment)) %}
        {% endfor %}
    {% endif %}
    {% do trailcast.run_together(statements) %}
{% endmacro %}

{# What a relation's name may end in while it is being replaced. #}
{% macro passing_suffixes() %}{{ return(['__dbt_tmp', '__dbt_backup', trailcast.kept_suffix()]) }}{% endmacro %}

{% macro address(database, schema, name='') %}{{ return([database, schema, name] | join('.') | lower) }}{% endmacro %}

{#
    Everything in trailcast's schemas now. `name` is the relation's less any passing suffix, `address` is that name in
    full, and `node` is trailcast's model or seed there, if it has one.
#}
{% macro relations_found() %}
    {% set nodes, schemas = {}, {} %}
    {% for node in trailcast.own_nodes() %}
        {% do nodes.update({trailcast.address(node.database, node.schema, node.alias): node}) %}
        {% do schemas.update({(node.database, node.schema): node}) %}
    {% endfor %}
    {# Shortcuts are in the target schema, and earlier versions built in all of these. #}
    {% for ending in (['', '_staging', '_intermediate', '_seeds'] if trailcast.has_own_schemas() else []) %}
        {% set place = {'database': target.database, 'schema': target.schema ~ ending} %}
        {% do schemas.update({(place.database, place.schema): place}) %}
    {% endfor %}
    {% set suffixed = '(?s)(.*?)(' ~ trailcast.passing_suffixes() | join('|') ~ '|)' %}
    {% set found = [] %}
    {% for entry in trailcast.catalog_entries(schemas.values() | list) %}
        {% set name, suffix = modules.re.fullmatch(suffixed, entry.identifier | lower).groups() %}
        {% set address = trailcast.address(entry.database, entry.schema, name) %}
        {% do found.append(dict(
            entry, name=name, suffix=suffix, address=address, node=nodes.get(address),
            relation=api.Relation.create(entry.database, entry.schema, entry.identifier, entry.type)
        )) %}
    {% endfor %}
    {% do adapter.dispatch('tell_own', 'trailcast')(found) %}
    {{ return(found) }}
{% endmacro %}

{# The tables and views in the given nodes' schemas, or just those of one name. #}
{% macro catalog_entries(nodes, identifier=none) %}
    {{ return(adapter.dispatch('catalog_entries', 'trailcast')(nodes, identifier)) }}
{% endmacro %}

{% macro default__catalog_entries(nodes, identifier) %}
    {% set schemas = [] %}
    {% for node in nodes %}{% do schemas.append(trailcast.address(node.database, node.schema)) %}{% endfor %}
    {% set sql %}
        select database_name as database, schema_name as schema, identifier, type, coalesce(comment, '') as comment
        from (
            select database_name, schema_name, table_name as identifier, 'table' as type, comment from duckdb_tables()
            union all
            select database_name, schema_name, view_name, 'view', comment from duckdb_views() where not internal
        )
        where lower(database_name || '.' || schema_name || '.') in {{ trailcast.text_list(schemas) }}
        {% if identifier %}and lower(identifier) = {{ trailcast.text_literal(identifier | lower) }}{% endif %}
    {% endset %}
    {{ return(trailcast.fetch_rows(sql)) }}
{% endmacro %}

{# Sets `is_own` on each, and `needs_mark` on those that are trailcast's but lack the mark. #}
{% macro default__tell_own(found) %}
    {% for entry in found %}
        {% set is_described = entry.node and entry.comment and entry.comment | trim == entry.node.description | trim %}
        {% do entry.update({
            'is_own': is_described or entry.comment.endswith(trailcast.mark_of(entry.name)), 'needs_mark': is_described
        }) %}
    {% endfor %}
    {% do trailcast.recognise_unmarked(found | rejectattr('is_own') | list) %}
    {# A Python model's table is made outside the transaction, so a kill can leave it without a mark. #}
    {% for entry in found if entry.suffix == '__dbt_tmp' and entry.node and entry.node.get('language') == 'python' %}
        {% do entry.update({'is_own': entry.is_own or trailcast.is_cut_short(found)}) %}
    {% endfor %}
{% endmacro %}

{% macro is_cut_short(found) %}
    {% for status in found if status.is_own and status.identifier == trailcast.relation_of('build_status').identifier %}
        {{ return(not run_query('select bool_or(is_complete) from ' ~ status.relation)[0][0]) }}
    {% endfor %}
    {{ return(false) }}
{% endmacro %}
