{# trailcast's own part of the dbt graph, for hooks, which cannot use ref(). #}

{% macro own_models() %}
    {{ return(
        graph.nodes.values() | selectattr('package_name', '==', 'trailcast')
        | selectattr('resource_type', '==', 'model') | rejectattr('config.materialized', '==', 'ephemeral') | list
    ) }}
{% endmacro %}

{% macro own_nodes() %}
    {% set ours = graph.nodes.values() | selectattr('package_name', '==', 'trailcast') %}
    {{ return(trailcast.own_models() + ours | selectattr('resource_type', '==', 'seed') | list) }}
{% endmacro %}

{# The ids of the nodes that depend on one, at any remove. The loop also visits those that it appends. #}
{% macro descendants(root) %}
    {% set children, ids = {}, [root] %}
    {% for node in trailcast.own_models() %}
        {% for parent in node.depends_on.nodes %}
            {% do children.setdefault(parent, []).append(node.unique_id) %}
        {% endfor %}
    {% endfor %}
    {% for id in ids %}
        {% do ids.extend(children.get(id, []) | reject('in', ids) | list) %}
    {% endfor %}
    {{ return(ids[1:]) }}
{% endmacro %}

{# Where the models, seeds, snapshots and sources of other projects are. #}
{% macro addresses_in_use() %}
    {% set addresses = [] %}
    {% for node in graph.nodes.values() | list + graph.sources.values() | list if node.package_name != 'trailcast' %}
        {% do addresses.append(trailcast.address(node.database, node.schema, node.alias or node.identifier)) %}
    {% endfor %}
    {{ return(addresses) }}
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
