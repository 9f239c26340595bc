{# Spark's spellings of macros/engine/text.sql. #}

{# Spark reads backslash escapes in a literal, and would fill in `${name}` from its settings. #}
{% macro spark__text_literal(value) -%}
    '{{ value | replace('\\', '\\\\') | replace("'", "\\'") | replace('${', '$\\{') }}'
{%- endmacro %}

{% macro spark__matches(text, pattern) %}regexp_like({{ text }}, {{ pattern }}){% endmacro %}

{% macro spark__replace_all(text, pattern, replacement) -%}
    regexp_replace({{ text }}, {{ pattern }}, {{ replacement }})
{%- endmacro %}

{% macro spark__first_parts(path, parts) %}substring_index({{ path }}, '/', {{ parts }}){% endmacro %}

{% macro spark__last_parts(host, parts) %}substring_index({{ host }}, '.', -({{ parts }})){% endmacro %}

{#
    Java's decoder makes a plus a space and refuses a stray percent sign, so both are escaped first. It marks bytes
    that are not UTF-8 with U+FFFD, which is told from a U+FFFD in the text by decoding once without those.
#}
{% macro spark__percent_decode(text) -%}
    {%- set escaped = "replace(regexp_replace(" ~ text ~ ", '%(?![0-9A-Fa-f]{2})', '%25'), '+', '%2B')" -%}
    case
        when not contains({{ text }}, '%') then {{ text }}
        when contains(url_decode(regexp_replace({{ escaped }}, '(?i)%EF%BF%BD|\uFFFD', '-')), '\uFFFD') then {{ text }}
        else url_decode({{ escaped }})
    end
{%- endmacro %}

{# Spark would make two characters of a dotted capital I, and give a sigma its final form at the end of a word. #}
{% macro spark__lower_text(text) %}lower(replace(replace({{ text }}, '\u0130', 'i'), '\u03A3', '\u03C3')){% endmacro %}

{% macro spark__space_before(text, pattern) %}{{ trailcast.replace_all(text, pattern, ' $0') }}{% endmacro %}

{% macro spark__sha256_of(text) %}sha2({{ text }}, 256){% endmacro %}

{% macro spark__space_around(text, pattern) %}{{ trailcast.replace_all(text, pattern, ' $0 ') }}{% endmacro %}

{% macro spark__unicode_host(host) %}try_reflect('java.net.IDN', 'toUnicode', {{ host }}, 1){% endmacro %}
