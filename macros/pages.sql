{# The parts of a page. #}

{# The host and first path segment; null for a page with no path. #}
{% macro sub_site_of(page) %}nullif({{ trailcast.extract_match(page, '^[^/?]+/[^/?]+') }}, ''){% endmacro %}

{# A host from a var, which users may type as they would in a browser. #}
{% macro typed_host(text) -%}
    {%- set bare = trailcast.replace_all('lower(trim(' ~ text ~ '))', '^https?://|/+\\z', '') -%}
    {{ trailcast.without_www(bare) }}
{%- endmacro %}

{# A host less one leading `www.`, `www<digits>.` or `m.`, if what remains holds a dot. #}
{% macro without_www(host) -%}
    case
        when {{ trailcast.matches(host, '(?s)^(?:www[0-9]*|m)\\..*\\.') }}
            then substr({{ host }}, instr({{ host }}, '.') + 1)
        else {{ host }}
    end
{%- endmacro %}
