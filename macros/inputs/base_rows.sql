{# The body of a base model: the demo's rows, or none. The `input` materialization puts a user's rows in its place. #}
{% macro base_rows(name, demo_columns) %}
    {%- set is_demo = trailcast.is_demo() and demo_columns -%}
    {%- do trailcast.input_node_relation(name) -%}
    select
        {%- for field, rule in trailcast.input_fields(name).items() %}
        {%- set value = field if is_demo and field in demo_columns else 'null' %}
        cast({{ value }} as {{ trailcast.field_type(rule) }}) as {{ field }},
        {%- endfor %}
        cast(null as string) as source_file,
        cast(null as string) as problem,
        cast(null as string) as unread_text
    {{ 'from ' ~ ref('demo_' ~ name) if is_demo else 'limit 0' }}
{%- endmacro %}
