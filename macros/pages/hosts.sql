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

{# A host with its punycode spelt out. Without trailcast's plugin it stays as typed. #}
{% macro unicode_host(host) %}{{ adapter.dispatch('unicode_host', 'trailcast')(host) }}{% endmacro %}
{% macro default__unicode_host(host) -%}
    {{ 'trailcast_unicode_host(' ~ host ~ ')' if trailcast.has_plugin_function('unicode_host') else host }}
{%- endmacro %}

{# A host's ending by the Public Suffix List, such as `co.uk`. Without trailcast's plugin it is empty. #}
{% macro public_suffix(host) -%}
    {{ 'trailcast_public_suffix(' ~ host ~ ')' if trailcast.has_plugin_function('public_suffix') else "''" }}
{%- endmacro %}

{#
    A host as the seed of search engines spells it. Those with a domain in each country lose their ending:
    www.google.co.uk is google, and r.search.yahoo.com is search.yahoo. So is the Google app's name on Android.
#}
{% macro search_engine_of(host) -%}
    {%- set prefix = '^(?:(?:www[0-9]*|[a-z]{1,2})\\.)?' -%}
    {%- set worldwide = prefix ~ '(google|yandex|search\\.yahoo|search\\.aol)(?:\\.com?)?\\.[a-z]{2,3}\\z' -%}
    coalesce(
        case when {{ host }} = 'com.google.android.googlequicksearchbox' then 'google' end,
        nullif({{ trailcast.extract_match(host, worldwide, 1) }}, ''),
        {{ trailcast.extract_match(host, prefix ~ '(.+\\..+)', 1) }}
    )
{%- endmacro %}
