{# The rows of a relation, plus an integer id that is equal, and sorts, as the given columns do. #}
{% macro with_ordered_id(relation, columns, id_name) -%}
    {{ adapter.dispatch('with_ordered_id', 'trailcast')(relation, columns, id_name) }}
{%- endmacro %}

{% macro default__with_ordered_id(relation, columns, id_name) -%}
    select
        *,
        cast(dense_rank() over (order by {{ columns | join(', ') }}) as integer) as {{ id_name }}
    from {{ relation }}
{%- endmacro %}

{# An integer that is different on every row, in no stated order. Only for models built as tables. #}
{% macro row_id() %}{{ adapter.dispatch('row_id', 'trailcast')() }}{% endmacro %}
{# With more buckets than rows this equals row_number() over (), which would hold the whole query to one thread. #}
{% macro default__row_id() %}cast(ntile(2147483647) over () as integer){% endmacro %}

{# A number from 0 up to 1 that a text's MD5 fixes, so that a sample is the same in every build and on every engine. #}
{% macro draw_of(text) %}({{ trailcast.from_hex('left(md5(' ~ text ~ '), 8)') }} / power(16, 8)){% endmacro %}

{% macro from_hex(digits) %}{{ adapter.dispatch('from_hex', 'trailcast')(digits) }}{% endmacro %}
{% macro default__from_hex(digits) %}cast('0x' || {{ digits }} as bigint){% endmacro %}
