{# Whom the input `excluded_users` erases. The list is read anew by each query that needs it, and is never stored. #}

{% macro has_exclusions() %}
    {{ return(execute and (trailcast.input_node('excluded_users') or trailcast.find_input('excluded_users').parts)) }}
{% endmacro %}

{# How much of an unreadable row is kept to look at. Nobody can tell whose it is. #}
{% macro kept_text_length() %}{{ return(0 if trailcast.has_exclusions() else 500) }}{% endmacro %}

{# An id as it is compared: trimmed, and with 1001.0 as 1001. #}
{% macro erasure_key(id) -%}
    {%- set trimmed = trailcast.trim_space(id) -%}
    coalesce(nullif({{ trailcast.extract_match(trimmed, '^(-?[0-9]+)\\.0+\\z', 1) }}, ''), nullif({{ trimmed }}, ''))
{%- endmacro %}

{# Whether an id is in the calling query's `erased`. #}
{% macro is_erased(id) -%}
    {%- if trailcast.has_exclusions() -%}
        coalesce({{ trailcast.erasure_key(id) }} in (select erased.id from erased), false)
    {%- else -%}
        false
    {%- endif -%}
{%- endmacro %}

{#
    A query of every `id` to erase: those listed, the account of a listed cookie, and all cookies of those accounts.
    A model names the `source`, for the lineage graph.
#}
{% macro erased_ids(source=none) -%}
    {%- if not trailcast.has_exclusions() -%}
        {{ return('select cast(null as string) as id') }}
    {%- endif -%}
    {#- A sign-in before the log's window still makes an alias. #}
    {%- set log = trailcast.find_input('page_views').parts | selectattr('fields.cookie_id') | list -%}
    with listed as (
        select {{ trailcast.erasure_key(trailcast.replace_all('user_id', '^cookie:', '')) }} as id
        from ({{ trailcast.read_parts('excluded_users', trailcast.find_input('excluded_users').parts) }}) as given
        where problem is null
    ),

    pairs as (
        select distinct cookie_id, coalesce(signed_in_id, user_id) as account_id
        from ({{ trailcast.read_parts('page_views', log) }}) as events
        where cookie_id != coalesce(signed_in_id, user_id) and problem is distinct from 'header'
    ),

    sign_ins as (
        select distinct
            {{ trailcast.erasure_key('cookie_id') }} as cookie_id,
            {{ trailcast.erasure_key('account_id') }} as account_id
        from pairs
        where not {{ trailcast.is_placeholder_word('account_id') }}
    ),

    -- An account on over a hundred cookies is some default value, and not a person.
    personal as (
        select * from sign_ins
        qualify count(*) over (partition by account_id) <= 100
    ),

    people as (
        select id from listed
        union distinct
        select min(account_id) as id
        from personal
        where cookie_id in (select listed.id from listed)
        group by cookie_id
        having count(*) = 1
    )

    select id from people
    where id is not null
    union distinct
    select cookie_id as id from sign_ins
    where account_id in (select people.id from people) and cookie_id is not null
{%- endmacro %}

{# A row of the list that cannot be read is a person who would not be erased. #}
{% macro check_excluded_users() %}
    {% set parts = [] if trailcast.input_node('excluded_users') else trailcast.find_input('excluded_users').parts %}
    {% if parts %}
        {% set rows = '(' ~ trailcast.read_parts('excluded_users', parts) ~ ') as given' %}
        {% set is_faulty = "problem != 'header' or " ~ trailcast.is_rounded_id('user_id') %}
        {% set faults = trailcast.has_rows(rows ~ ' where ' ~ is_faulty) %}
        {% set rejected = parts | selectattr('has_rejects') | list
            and trailcast.has_rows("excluded_users_rejects where regexp_matches(csv_line, '\\w')") %}
        {% if faults or rejected %}
            {% do trailcast.stop_input('excluded_users', 'it has rows that cannot be read, or ids that a spreadsheet'
                ~ ' has rounded, so someone might not be erased. Give it one id a line, under the header user_id.') %}
        {% endif %}
    {% endif %}
{% endmacro %}
