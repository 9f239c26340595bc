{# Spark's part of macros/run. It has no transactions, so nothing is marked, and no run is undone. #}

{% macro spark__run_together(statements) %}
    {% for sql in statements %}{% do run_query(sql) %}{% endfor %}
{% endmacro %}

{# A Parquet table cannot be replaced in one statement. #}
{% macro spark__replace_table(relation, query) %}
    {{ return(['drop table if exists ' ~ relation, 'create table ' ~ relation ~ ' using parquet as ' ~ query]) }}
{% endmacro %}

{# The marts are Parquet already, and a reader does not block a build. #}
{% macro spark__publish(is_forecast_only) %}{{ return(none) }}{% endmacro %}

{# scripts/spark_dbt.py gives Spark this one. #}
{% macro spark__has_plugin_function(function) %}{{ return(function == 'public_suffix') }}{% endmacro %}

{% macro spark__can_undo() %}{{ return(false) }}{% endmacro %}

{% macro spark__mark_as_own() %}{{ return('') }}{% endmacro %}

{# Only the names that trailcast has used, looked up in dbt's cache. #}
{% macro spark__catalog_entries(nodes, identifier) %}
    {% set entries = [] %}
    {% for node in nodes %}
        {% set names = trailcast.own_nodes() | selectattr('schema', '==', node.schema) | map(attribute='alias') %}
        {% for name in (names | list + trailcast.demo_models() + trailcast.retired_models()) | unique %}
            {% set found = adapter.get_relation(node.database, node.schema, name) %}
            {% if found %}
                {% do entries.append(
                    {'database': node.database, 'schema': node.schema, 'identifier': name, 'type': found.type}
                ) %}
            {% endif %}
        {% endfor %}
    {% endfor %}
    {{ return(entries) }}
{% endmacro %}

{# Once trailcast's build_status is in a schema, its names there count as its own. #}
{% macro spark__tell_own(found) %}
    {% set status = trailcast.existing(trailcast.relation_of('build_status')) %}
    {% set columns = adapter.get_columns_in_relation(status) | map(attribute='name') | list if status else [] %}
    {% set is_home = columns[:4] == ['is_complete', 'build_id', 'started_at', 'data_key'] %}
    {% set staging, intermediate = trailcast.relation_of('stg_inputs'), trailcast.relation_of('int_views') %}
    {% for entry in found %}
        {% set is_demo = entry.schema == staging.schema and entry.name in trailcast.demo_models() %}
        {% set is_retired = entry.schema == intermediate.schema and entry.name in trailcast.retired_models()
            and 'is_forecast_complete' not in columns %}
        {% do entry.update({'is_own': is_home and not entry.suffix and (entry.node or is_demo or is_retired)}) %}
    {% endfor %}
{% endmacro %}

{# Intermediate models of the version whose build_status has no is_forecast_complete. Some hold personal data. #}
{% macro retired_models() %}
    {{ return([
        'int_covered_differences', 'int_default_weights', 'int_feature_gains', 'int_feature_lists',
        'int_feature_products', 'int_first_visits', 'int_fold_fits', 'int_fold_weights', 'int_forecast_anchors',
        'int_forecast_cutoffs', 'int_forecast_differences', 'int_forecast_features', 'int_forecast_fits',
        'int_forecast_models', 'int_forecast_t_tests', 'int_forecast_trail_scores', 'int_forecast_user_scores',
        'int_forecasts', 'int_history_cutoff', 'int_interest_reasons', 'int_item_features', 'int_item_half_lives',
        'int_item_popularity', 'int_item_visits', 'int_item_weights', 'int_items', 'int_new_visits',
        'int_onward_lists', 'int_own_lists', 'int_popular_lists', 'int_recommendation_anchors',
        'int_recommendation_hits', 'int_recommended_items', 'int_serving_predictions', 'int_top_interests',
        'int_unvisited_items', 'int_withheld_labels',
    ]) }}
{% endmacro %}
