{# Lists as vectors. The default is DuckDB's spelling. #}

{% macro list_of(items) %}{{ adapter.dispatch('list_of', 'trailcast')(items | join(', ')) }}{% endmacro %}
{% macro default__list_of(items) %}list_value({{ items }}){% endmacro %}

{# The item at a place counted from 1; null when the place is null. #}
{% macro list_item(list, place) %}{{ adapter.dispatch('list_item', 'trailcast')(list, place) }}{% endmacro %}
{% macro default__list_item(list, place) %}list_extract({{ list }}, {{ place }}){% endmacro %}

{# The whole numbers from 1 to `last`. #}
{% macro list_up_to(last) %}{{ adapter.dispatch('list_up_to', 'trailcast')(last) }}{% endmacro %}
{% macro default__list_up_to(last) %}generate_series(1, {{ last }}){% endmacro %}

{% macro list_total(list) %}{{ adapter.dispatch('list_total', 'trailcast')(list) }}{% endmacro %}
{% macro default__list_total(list) %}cast(list_sum({{ list }}) as double){% endmacro %}

{# Aggregate: a group's values as a list, in the order of a key that has no ties. #}
{% macro list_in_order(value, key) %}{{ adapter.dispatch('list_in_order', 'trailcast')(value, key) }}{% endmacro %}
{% macro default__list_in_order(value, key) %}list({{ value }} order by {{ key }}){% endmacro %}
