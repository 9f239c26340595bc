{# Helpers for macros that ask the warehouse something while dbt runs. #}

{# A query's rows as dicts. Going through JSON keeps each value as it is: agate would guess types. #}
{% macro fetch_rows(sql) %}
    {{ return(fromjson(run_query("select coalesce(to_json(list(found)), '[]') from (" ~ sql ~ ') as found')[0][0])) }}
{% endmacro %}

{% macro has_rows(source) %}{{ return(run_query('select 1 from ' ~ source ~ ' limit 1') | length > 0) }}{% endmacro %}

{% macro text_list(texts) -%}
    ({% for text in texts %}{{ trailcast.text_literal(text) }}{{ ', ' if not loop.last }}{% endfor %})
{%- endmacro %}
