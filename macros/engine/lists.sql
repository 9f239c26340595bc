{# List functions that engines spell differently. The default is DuckDB's. #}

{% macro split_text(text, separator) %}{{ adapter.dispatch('split_text', 'trailcast')(text, separator) }}{% endmacro %}
{% macro default__split_text(text, separator) %}string_split({{ text }}, '{{ separator }}'){% endmacro %}

{% macro join_text(list, separator) %}{{ adapter.dispatch('join_text', 'trailcast')(list, separator) }}{% endmacro %}
{% macro default__join_text(list, separator) %}array_to_string({{ list }}, '{{ separator }}'){% endmacro %}

{% macro list_where(list, item, condition) -%}
    {{ adapter.dispatch('list_where', 'trailcast')(list, item, condition) }}
{%- endmacro %}
{% macro default__list_where(list, item, condition) -%}
    list_filter({{ list }}, lambda {{ item }}: {{ condition }})
{%- endmacro %}

{# In a select list: one row for each whole number from `first` to `last`, and none when last is below first. #}
{% macro each_number(first, last) %}{{ adapter.dispatch('each_number', 'trailcast')(first, last) }}{% endmacro %}
{% macro default__each_number(first, last) %}unnest(generate_series({{ first }}, {{ last }})){% endmacro %}

{% macro list_map(list, item, expression) -%}
    {{ adapter.dispatch('list_map', 'trailcast')(list, item, expression) }}
{%- endmacro %}
{% macro default__list_map(list, item, expression) -%}
    list_transform({{ list }}, lambda {{ item }}: {{ expression }})
{%- endmacro %}

{# The text that `expression` builds up, item by item, from the empty text. #}
{% macro fold_text(list, so_far, item, expression) -%}
    {{ adapter.dispatch('fold_text', 'trailcast')(list, so_far, item, expression) }}
{%- endmacro %}
{% macro default__fold_text(list, so_far, item, expression) -%}
    list_reduce({{ list }}, lambda {{ so_far }}, {{ item }}: {{ expression }}, '')
{%- endmacro %}

{% macro list_size(list) %}{{ adapter.dispatch('list_size', 'trailcast')(list) }}{% endmacro %}
{% macro default__list_size(list) %}cast(len({{ list }}) as integer){% endmacro %}

{% macro list_head(list, size) %}{{ adapter.dispatch('list_head', 'trailcast')(list, size) }}{% endmacro %}
{% macro default__list_head(list, size) %}list_slice({{ list }}, 1, {{ size }}){% endmacro %}

{# The place of an item, counted from 1, or null. #}
{% macro list_place(list, item) %}{{ adapter.dispatch('list_place', 'trailcast')(list, item) }}{% endmacro %}
{% macro default__list_place(list, item) %}list_position({{ list }}, {{ item }}){% endmacro %}

{# Aggregate: a group's values as a list, greatest first. A limit pays off when groups are much longer than it. #}
{% macro greatest_first(value, limit=none) -%}
    {{ adapter.dispatch('greatest_first', 'trailcast')(value, limit) }}
{%- endmacro %}
{% macro default__greatest_first(value, limit) -%}
    {%- if limit is none -%}
        list_sort(list({{ value }}), 'desc')
    {%- else -%}
        max({{ value }}, {{ limit }})
    {%- endif -%}
{%- endmacro %}

{#
    A query with the given columns of a relation, and a row for each place in its lists, which are equally long.
    `items` maps each new column to its list; `place`, if given, names a column that counts from 1.
#}
{% macro list_rows(relation, columns, items, place=none) -%}
    {{ adapter.dispatch('list_rows', 'trailcast')(relation, columns, items, place) }}
{%- endmacro %}
{% macro default__list_rows(relation, columns, items, place) -%}
    select
        {{ columns | join(', ') }}
        {%- for item, list in items.items() %},
        unnest({{ list }}) as {{ item }}
        {%- endfor %}
        {%- if place %},
        cast(generate_subscripts({{ items.values() | first }}, 1) as integer) as {{ place }}
        {%- endif %}
    from {{ relation }}
{%- endmacro %}
