{# Spark's spellings of macros/engine/lists.sql. #}

{% macro spark__split_text(text, separator) -%}
    split({{ text }}, {{ trailcast.text_literal('\\Q' ~ separator ~ '\\E') }})
{%- endmacro %}

{% macro spark__join_text(list, separator) %}array_join({{ list }}, '{{ separator }}'){% endmacro %}

{% macro spark__list_where(list, item, condition) %}filter({{ list }}, {{ item }} -> {{ condition }}){% endmacro %}

{% macro spark__list_map(list, item, expression) %}transform({{ list }}, {{ item }} -> {{ expression }}){% endmacro %}

{% macro spark__list_size(list) %}array_size({{ list }}){% endmacro %}

{% macro spark__list_head(list, size) %}slice({{ list }}, 1, {{ size }}){% endmacro %}

{% macro spark__list_place(list, item) -%}
    nullif(cast(array_position({{ list }}, {{ item }}) as integer), 0)
{%- endmacro %}

{# Left to itself, `sequence` counts down when last is below first. #}
{% macro spark_numbers(first, last) -%}
    case when {{ last }} >= {{ first }} then sequence({{ first }}, {{ last }}) end
{%- endmacro %}

{% macro spark__each_number(first, last) -%}
    explode({{ trailcast.spark_numbers('cast(' ~ first ~ ' as bigint)', 'cast(' ~ last ~ ' as bigint)') }})
{%- endmacro %}

{% macro spark__greatest_first(value, limit) -%}
    {%- set sorted = 'sort_array(collect_list(' ~ value ~ '), false)' -%}
    {{ sorted if limit is none else trailcast.list_head(sorted, limit) }}
{%- endmacro %}

{# A null list would make the whole zip null; an empty one is padded with nulls. #}
{% macro spark__list_rows(relation, columns, items, place) -%}
    {%- set lists = dict(items) -%}
    {%- if place -%}
        {%- do lists.update({place: trailcast.spark_numbers(1, trailcast.list_size(items.values() | first))}) -%}
    {%- endif -%}
    select
        {{ columns | join(', ') }},
        inline(arrays_zip(
            {%- for list in lists.values() %}coalesce({{ list }}, array()){{ ', ' if not loop.last }}{% endfor -%}
        )) as ({{ lists | join(', ') }})
    from {{ relation }}
{%- endmacro %}

{% macro spark__fold_text(list, so_far, item, expression) -%}
    aggregate({{ list }}, '', ({{ so_far }}, {{ item }}) -> {{ expression }})
{%- endmacro %}
