{# The trail blend's features, which are columns of int_blend_candidates and rows of int_blend_defaults. #}
{% macro trail_blend_features() %}
    {{ return([
        'none_share', 'interaction_share', 'task_share', 'collection_share', 'social_share', 'historic_share',
        'popular_share',
    ]) }}
{% endmacro %}
