{# trailcast's own part of the dbt graph, for hooks, which cannot use ref(). #}

{% macro own_models() %}
    {{ return(
        graph.nodes.values() | selectattr('package_name', '==', 'trailcast')
        | selectattr('resource_type', '==', 'model') | rejectattr('config.materialized', '==', 'ephemeral') | list
    ) }}
{% endmacro %}

{# The ids of trailcast's models in `+tag:forecast`. The loop also visits the parents that it appends. #}
{% macro forecast_models() %}
    {% set ids = [] %}
    {% for node in trailcast.own_models() if 'forecast' in node.tags %}{% do ids.append(node.unique_id) %}{% endfor %}
    {% for id in ids %}
        {% for parent in graph.nodes[id].depends_on.nodes %}
            {% if parent.startswith('model.trailcast.') and parent not in ids %}{% do ids.append(parent) %}{% endif %}
        {% endfor %}
    {% endfor %}
    {{ return(trailcast.own_models() | map(attribute='unique_id') | select('in', ids) | list) }}
{% endmacro %}

{% macro relation_of(name) %}
    {% set node = graph.nodes['model.trailcast.' ~ name] %}
    {{ return(api.Relation.create(node.database, node.schema, node.alias)) }}
{% endmacro %}

{# The relation as the warehouse has it now, or none. #}
{% macro existing(relation) %}
    {{ return(adapter.get_relation(relation.database, relation.schema, relation.identifier)) }}
{% endmacro %}

{# The models and seeds that this run writes. `dbt compile` and `docs generate` render hooks too, but write none. #}
{% macro nodes_to_build() %}
    {% set nodes = [] %}
    {% if execute and flags.WHICH in ['build', 'run', 'seed', 'clone'] %}
        {% for id in selected_resources if id.startswith(('model.trailcast.', 'seed.trailcast.')) %}
            {% do nodes.append(id) %}
        {% endfor %}
    {% endif %}
    {{ return(nodes) }}
{% endmacro %}

{% macro reads_inputs() %}
    {% for id in trailcast.nodes_to_build() if graph.nodes[id].config.materialized == 'input' %}
        {{ return(true) }}
    {% endfor %}
    {{ return('model.trailcast.stg_inputs' in trailcast.nodes_to_build()) }}
{% endmacro %}
