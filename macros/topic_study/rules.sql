{# Small rules that several of the topic study's models share. #}

{% macro studies_topics_of(input) -%}
    {{ 'true' if trailcast.setting('topic_events') == input else 'false' }}
{%- endmacro %}

{# Aggregate: the topic with the greatest weight or probability at 9 decimals, then the first in order. #}
{% macro top_topic(topic_id, weight) -%}
    max_by({{ topic_id }}, (round({{ weight }}, 9), -{{ topic_id }}))
{%- endmacro %}

{# Aggregates over the rows of int_topic_outcomes. #}
{% macro accuracy_measures() -%}
    cast(sum(visits) as bigint) as visits,
    cast(sum(hits) as double) / sum(visits) as precision,
    cast(sum(hits) as double) / sum(visits * topic_count) as recall,
    cast(2 * sum(hits) as double) / sum(visits * (1 + topic_count)) as f1,
    sum(cast(hits as double) / topic_count) / sum(visits) as overlap
{%- endmacro %}
