{# A search query lower-cased and trimmed, with each run of white space made one space. #}
{% macro normal_query(query) -%}
    {{ trailcast.replace_all(trailcast.lower_text(trailcast.trim_space(query)), trailcast.white_space() ~ '+', ' ') }}
{%- endmacro %}
