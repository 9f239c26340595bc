{# Names for the ids that the context study's models filter on. #}

{# Full labels and no frequency filter. #}
{% macro base_variant() %}1{% endmacro %}

{# The `cut_depth` of a label that is not cut. #}
{% macro full_depth() %}0{% endmacro %}

{% macro source_names() %}
    {{ return(['none', 'interaction', 'task', 'collection', 'social', 'historic']) }}
{% endmacro %}

{# Each source has a bit of its own, so that a combination's id says which sources are in it. #}
{% macro source_id(source) %}{{ 2 ** trailcast.source_names().index(source) }}{% endmacro %}
