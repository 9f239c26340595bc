{#
    The extras are the rows that the paper has no use for: the whole log as a training, the cross-site scope, and the
    two added models. A run leaves them out if it builds the paper's scores and no mart that shows them.
#}
{% macro builds_extras() %}
    {% set selected = trailcast.nodes_to_build() | map('replace', 'model.trailcast.', '') | list %}
    {% set wanted = ['next_topics', 'topic_model_comparison', 'user_topic_summary'] | select('in', selected) | list %}
    {{ return('true' if wanted or 'topic_model_scores' not in selected else 'false') }}
{% endmacro %}

{# The pre-hook of those marts. #}
{% macro require_extras() %}
    {% if execute and not trailcast.has_rows(trailcast.relation_of('int_topic_trainings') ~ ' where is_whole_log') %}
        {% do trailcast.refuse('the last build made only what the paper needs.'
            ~ ' Select +' ~ model.name ~ ', with the plus.') %}
    {% endif %}
{% endmacro %}
