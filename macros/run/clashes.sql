{# Stops, before anything is written, a run that would replace an input or anything that trailcast did not make. #}
{% macro stop_on_clashes(found) %}
    {% set written = trailcast.nodes_to_build() + ['model.trailcast.build_status'] %}
    {% set inputs = trailcast.input_addresses() %}
    {% for entry in found if entry.node and entry.address ~ entry.suffix in inputs %}
        {% do trailcast.stop_input(inputs[entry.address ~ entry.suffix], entry.schema ~ '.' ~ entry.identifier
            ~ " has the name of one of trailcast's own tables. Copy it under another name and read that, or build "
            ~ trailcast.elsewhere() ~ '. Nothing was changed.') %}
    {% endfor %}

    {% set names = [] %}
    {% for entry in found if entry.node and not entry.is_own %}
        {% if entry.node.unique_id in written or entry.suffix == trailcast.kept_suffix() %}
            {% do names.append(entry.schema ~ '.' ~ entry.identifier) %}
        {% endif %}
    {% endfor %}
    {% if names %}
        {% set them = 'them' if names | length > 1 else 'it' %}
        {% do trailcast.refuse('this run would replace ' ~ names | sort | join(', ') ~ ', which trailcast did not make.'
            ~ ' Rename or drop ' ~ them ~ ', or build ' ~ trailcast.elsewhere() ~ '. Nothing was changed.') %}
    {% endif %}
{% endmacro %}

{# {address: input} for the inputs that are tables or sources. dbt itself keeps a ref() apart from our names. #}
{% macro input_addresses() %}
    {% set addresses = {} %}
    {% for name in trailcast.input_names() + ['excluded_users'] if trailcast.input_spec(name).get('table') %}
        {% set call = trailcast.input_node(name) %}
        {% set tables = [] if call else [trailcast.named_table(trailcast.input_spec(name).table)] %}
        {% for source in graph.sources.values() if call == ['source', [source.source_name, source.name]] %}
            {% do tables.append(source) %}
        {% endfor %}
        {% for table in tables %}
            {% do addresses.update({trailcast.address(table.database, table.schema, table.identifier): name}) %}
        {% endfor %}
    {% endfor %}
    {{ return(addresses) }}
{% endmacro %}

{# How to give trailcast another place to build in. #}
{% macro elsewhere() %}
    {% if project_name != 'trailcast' %}
        {{ return("in other schemas (set +schema under models: trailcast:, or change the profile's)") }}
    {% endif %}
    {{ return('in another file (set TRAILCAST_DB)' if target.path else 'in another schema (set TRAILCAST_SCHEMA)') }}
{% endmacro %}
