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

{# A quick 64-bit hash. Different values may share one, so it can narrow a search but never settles it. #}
{% macro fingerprint(values) %}{{ adapter.dispatch('fingerprint', 'trailcast')(values) }}{% endmacro %}
{% macro default__fingerprint(values) %}hash({{ values }}){% endmacro %}
