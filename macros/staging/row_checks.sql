{# Checks that the staging models share. #}

{# Reasons for rows that are sound but not wanted. They do not count towards the share that stops a build. #}
{% macro unwanted_reasons() %}
    {{ return([
        'not a page view', 'robot', 'no cookie', 'placeholder user', 'excluded user', 'no click', 'query withheld',
    ]) }}
{% endmacro %}

{# Why a time cannot be used, or null. `unread_time` holds the text of one that the reader could not make out. #}
{% macro time_problem(time) -%}
    case
        when unread_time is not null or {{ time }} >= timestamp '9999-01-01' then 'unreadable time'
        when {{ time }} < timestamp '1990-01-01' then 'time before 1990'
    end
{%- endmacro %}

{# 65,536 bytes is well above what browsers accept. A longer URL is set aside before any pattern sees it. #}
{% macro is_too_long(url) %}{{ adapter.dispatch('byte_length', 'trailcast')(url) }} > 65536{% endmacro %}
{% macro default__byte_length(text) %}strlen({{ text }}){% endmacro %}

{% macro is_blank(text) %}{{ trailcast.matches(text, '^' ~ trailcast.white_space() ~ '*\\z') }}{% endmacro %}

{# Whether an id is what a program writes for nobody, whatever its case and punctuation. #}
{% macro is_placeholder_word(id) -%}
    {{ trailcast.replace_all('lower(' ~ id ~ ')', '[ -/:-@\\[-`{-~]', '') }} in (
        '', 'notset', 'undefined', 'null', 'none', 'na', 'nan', 'nil', 'unknown', 'anonymous', 'anon', 'guest', 'false',
        'empty', 'missing', 'notavailable', 'objectobject', 'userid'
    )
{%- endmacro %}

{# A spreadsheet keeps six digits of a long number, which makes one user of many. #}
{% macro is_rounded_id(id) %}{{ trailcast.matches(id, '^[1-9](?:[.,][0-9]{1,5})?E\\+[0-9]{2}\\z') }}{% endmacro %}
