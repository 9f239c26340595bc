{# Intermediate models that an earlier version built and this one may not. Some are large, and hold personal data. #}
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

{#
    Drops them from a warehouse that the earlier version wrote last: only there is such a name sure to be trailcast's.
    That version's build_status has no is_forecast_complete. A name that any project in the graph uses is left alone.
#}
{% macro drop_retired_models() %}
    {% set status = trailcast.existing(trailcast.relation_of('build_status')) %}
    {% if not status or 'is_forecast_complete' in adapter.get_columns_in_relation(status) | map(attribute='name') %}
        {{ return('') }}
    {% endif %}
    {% set neighbour = trailcast.relation_of('int_views') %}
    {% set in_use = [] %}
    {% for node in graph.nodes.values() | list + graph.sources.values() | list if node.schema == neighbour.schema %}
        {% do in_use.append((node.get('alias') or node.get('identifier')) | lower) %}
    {% endfor %}
    {% for name in trailcast.retired_models() if name not in in_use %}
        {% set found = trailcast.existing(neighbour.incorporate(path={'identifier': name})) %}
        {% if found %}{% do adapter.drop_relation(found) %}{% endif %}
    {% endfor %}
{% endmacro %}
