{#
    A run that reads the inputs is on trial until it has labelled the pages, since only then are they known to be of
    use. What it would replace by then is kept under another name, which copies nothing, and put back if it fails.
#}

{% macro kept_suffix() %}{{ return('__trailcast_kept') }}{% endmacro %}

{# The model whose post-hook is accept_inputs. #}
{% macro last_on_trial() %}{{ return('model.trailcast.int_page_labels') }}{% endmacro %}

{% macro is_trial() %}
    {{ return(trailcast.reads_inputs() and adapter.dispatch('can_undo', 'trailcast')()) }}
{% endmacro %}
{% macro default__can_undo() %}{{ return(true) }}{% endmacro %}

{# The ids of what this run may write while on trial. dbt skips all that comes after a model that fails. #}
{% macro nodes_on_trial() %}
    {% set selected = trailcast.nodes_to_build() %}
    {% set later = trailcast.descendants(trailcast.last_on_trial()) if trailcast.last_on_trial() in selected else [] %}
    {{ return(selected | reject('in', later) | list + ['model.trailcast.build_status']) }}
{% endmacro %}

{#
    The statements that start a run. Besides what is on trial, they clear away retired models, and all models of other
    data: a partial or failed build of the new data would otherwise sit among the results of the old.
#}
{% macro make_way(own, clears_all) %}
    {% set is_trial = trailcast.is_trial() %}
    {% set on_trial = trailcast.nodes_on_trial() if is_trial else [] %}
    {% set in_use = trailcast.addresses_in_use() %}
    {% set shortcuts = trailcast.shortcut_marts() %}
    {% set marks, drops, kept = [], [], [] %}
    {% for entry in own %}
        {% set is_demo = entry.name in trailcast.demo_models() %}
        {% set is_retired = not (entry.node or is_demo or entry.address in in_use
            or (entry.type == 'view' and entry.address in shortcuts)) %}
        {% set is_stale = clears_all and (entry.node.resource_type == 'model' if entry.node else is_demo) %}
        {% set goes = entry.suffix or is_retired or is_stale or (entry.node and entry.node.unique_id in on_trial) %}
        {% if entry.needs_mark %}
            {% do marks.append(trailcast.mark_statement(entry.relation, entry.name, entry.comment)) %}
        {% endif %}
        {% if goes %}
            {% do (kept if is_trial and not entry.suffix else drops).append(entry.relation) %}
            {% do adapter.cache_dropped(entry.relation) %}
        {% endif %}
    {% endfor %}
    {% set statements = marks + trailcast.drop_statements(drops) + trailcast.drop_indexes_statements(kept) %}
    {% for relation in kept %}
        {% do statements.append(trailcast.rename_statement(relation, relation.identifier ~ trailcast.kept_suffix())) %}
    {% endfor %}
    {{ return(statements) }}
{% endmacro %}

{# Ends the trial in the model's own transaction, so that the rest of the build can use the space. #}
{% macro accept_inputs(page_labels) %}
    {% if execute %}
        {% do trailcast.stop_on_no_labels(page_labels) %}
        {% set drops = trailcast.drop_kept_statements() if trailcast.is_trial() else [] %}
        {% if drops %}{% do run_query(drops | join(';\n')) %}{% endif %}
    {% endif %}
{% endmacro %}

{# Ends a trial that is still open when the run does. Returns 'undone' if it failed. #}
{% macro settle_trial(results, built) %}
    {% if not trailcast.is_trial() or trailcast.last_on_trial() in built %}
        {{ return(none) }}
    {% elif not results | selectattr('status', 'in', ['error', 'fail', 'skipped']) | list %}
        {% do trailcast.run_together(trailcast.drop_kept_statements()) %}
        {{ return(none) }}
    {% endif %}
    {% set on_trial, made, renames = trailcast.nodes_on_trial(), [], [] %}
    {% for entry in trailcast.relations_found() if entry.is_own %}
        {% if entry.suffix == trailcast.kept_suffix() %}
            {% set name = entry.identifier.removesuffix(entry.suffix) %}
            {% do renames.append(trailcast.rename_statement(entry.relation, name)) %}
        {% elif entry.node and entry.node.unique_id in on_trial %}
            {% do made.append(entry.relation) %}
        {% endif %}
    {% endfor %}
    {% do trailcast.run_together(trailcast.drop_statements(made) + renames) %}
    {{ return('undone') }}
{% endmacro %}

{% macro drop_kept_statements() %}
    {% set own = trailcast.relations_found() | selectattr('is_own') %}
    {% set kept = own | selectattr('suffix', '==', trailcast.kept_suffix()) %}
    {{ return(trailcast.drop_statements(kept | map(attribute='relation'))) }}
{% endmacro %}
