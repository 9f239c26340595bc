{# A category path as a label: underscores become spaces, parts are trimmed, and empty parts and a first `Top` go. #}
{% macro label_of(category) -%}
    {%- set space = trailcast.white_space() -%}
    {%- set wrapped = "'/' || replace(" ~ category ~ ", '_', ' ') || '/'" -%}
    {%- set single_slashes = trailcast.replace_all(wrapped, '(?:' ~ space ~ '*/)+' ~ space ~ '*', '/') -%}
    {{ trailcast.replace_all(single_slashes, '^/(?:[Tt][Oo][Pp]/)?|/\\z', '') }}
{%- endmacro %}

{# Whether a back-off step is switched on. #}
{% macro uses_method(method) %}{{ 'true' if method in trailcast.setting('label_methods') else 'false' }}{% endmacro %}

{# Shops and analytics tools write ` > ` between levels. #}
{% macro with_slashes(category) -%}
    {{ trailcast.replace_all(category, trailcast.white_space() ~ '>' ~ trailcast.white_space(), '/') }}
{%- endmacro %}
