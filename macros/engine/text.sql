{# Text functions that engines spell differently. The default is DuckDB's. #}

{% macro white_space() %}{{ return('[\\s\\x0b\\x85\\p{Z}]') }}{% endmacro %}

{% macro trim_space(text) -%}
    {{ trailcast.replace_all(text, '^' ~ trailcast.white_space() ~ '+|' ~ trailcast.white_space() ~ '+\\z', '') }}
{%- endmacro %}

{# A string literal that holds the value as it is, or null. #}
{% macro text_literal(value) -%}
    {%- if value is none -%}
        cast(null as string)
    {%- else -%}
        {{ adapter.dispatch('text_literal', 'trailcast')(value | string) }}
    {%- endif -%}
{%- endmacro %}
{% macro default__text_literal(value) %}'{{ value | replace("'", "''") }}'{% endmacro %}

{% macro matches(text, pattern) -%}
    {{ adapter.dispatch('matches', 'trailcast')(text, trailcast.text_literal(pattern)) }}
{%- endmacro %}
{% macro default__matches(text, pattern) %}regexp_matches({{ text }}, {{ pattern }}){% endmacro %}

{# The given group of the first match; the empty text when nothing matches. #}
{% macro extract_match(text, pattern, group=0) -%}
    regexp_extract({{ text }}, {{ trailcast.text_literal(pattern) }}, {{ group }})
{%- endmacro %}

{% macro replace_all(text, pattern, replacement) -%}
    {{ adapter.dispatch('replace_all', 'trailcast')(
        text, trailcast.text_literal(pattern), trailcast.text_literal(replacement)
    ) }}
{%- endmacro %}
{% macro default__replace_all(text, pattern, replacement) -%}
    regexp_replace({{ text }}, {{ pattern }}, {{ replacement }}, 'g')
{%- endmacro %}

{# The first `parts` parts of a path whose separator is a slash. #}
{% macro first_parts(path, parts) %}{{ adapter.dispatch('first_parts', 'trailcast')(path, parts) }}{% endmacro %}
{% macro default__first_parts(path, parts) -%}
    array_to_string(string_split({{ path }}, '/')[1:{{ parts }}], '/')
{%- endmacro %}

{% macro count_parts(text, separator) -%}
    (length({{ text }}) - length(replace({{ text }}, '{{ separator }}', '')) + 1)
{%- endmacro %}

{# Percent-decoded once, or unchanged when that would not be UTF-8. A plus stays a plus. #}
{% macro percent_decode(text) %}{{ adapter.dispatch('percent_decode', 'trailcast')(text) }}{% endmacro %}
{% macro default__percent_decode(text) %}coalesce(try(url_decode({{ text }})), {{ text }}){% endmacro %}

{# The last `parts` parts of a host. #}
{% macro last_parts(host, parts) %}{{ adapter.dispatch('last_parts', 'trailcast')(host, parts) }}{% endmacro %}
{% macro default__last_parts(host, parts) -%}
    array_to_string(string_split({{ host }}, '.')[-{{ parts }}:], '.')
{%- endmacro %}

{# Lower case, letter by letter. For text that may be in any script. #}
{% macro lower_text(text) %}{{ adapter.dispatch('lower_text', 'trailcast')(text) }}{% endmacro %}
{% macro default__lower_text(text) %}lower({{ text }}){% endmacro %}

{% macro sha256_of(text) %}{{ adapter.dispatch('sha256_of', 'trailcast')(text) }}{% endmacro %}
{% macro default__sha256_of(text) %}sha256({{ text }}){% endmacro %}
