{# A column as a UTC timestamp; null where it cannot be read. `zone` applies to times that carry none. #}
{% macro column_time(column, zone) %}{{ adapter.dispatch('column_time', 'trailcast')(column, zone) }}{% endmacro %}

{% macro default__column_time(column, zone) -%}
    {%- set value = column.sql -%}
    {%- if column.type == 'instant' -%}
        make_timestamp(epoch_us(cast({{ value }} as timestamptz)))
    {%- elif column.type == 'timestamp' -%}
        {{ trailcast.local_to_utc('cast(' ~ value ~ ' as timestamp)', zone) }}
    {%- elif column.type == 'integer' -%}
        {{ trailcast.number_time('try_cast(' ~ value ~ ' as bigint)', zone) }}
    {%- elif column.type == 'number' -%}
        {{ trailcast.number_time('try_cast(' ~ value ~ ' as decimal(28, 8))', zone) }}
    {%- else -%}
        {#- The common spellings only. read_spelt_times reads what is left. #}
        {%- set iso = '\\d{4}-\\d\\d-\\d\\d[ T]\\d\\d:\\d\\d:\\d\\d(?:\\.\\d+)?' %}
        case
            when regexp_full_match({{ value }}, '{{ iso }}')
                then {{ trailcast.local_to_utc('try_cast(' ~ value ~ ' as timestamp)', zone) }}
            when regexp_full_match({{ value }}, '{{ iso }}(?:Z| UTC|\+00(?::?00)?)')
                then try_cast({{ value }} as timestamp)
            when regexp_full_match({{ value }}, '{{ iso }}[+-]\d\d(?::?\d\d)?')
                then make_timestamp(epoch_us(try_cast({{ value }} as timestamptz)))
            when regexp_full_match({{ value }}, ' *\d+ *')
                then {{ trailcast.number_time('try_cast(' ~ value ~ ' as bigint)', zone) }}
            when regexp_full_match({{ value }}, ' *\d+[.,]\d+ *')
                then {{ trailcast.number_time("try_cast(replace(" ~ value ~ ", ',', '.') as decimal(28, 8))", zone) }}
        end
    {%- endif -%}
{%- endmacro %}

{% macro local_to_utc(time, zone) -%}
    {%- if zone | upper == 'UTC' -%}
        {{ time }}
    {%- else -%}
        {{ adapter.dispatch('zoned_time', 'trailcast')(time, zone) }}
    {%- endif -%}
{%- endmacro %}
{% macro default__zoned_time(time, zone) -%}
    make_timestamp(epoch_us(timezone({{ trailcast.text_literal(zone) }}, {{ time }})))
{%- endmacro %}

{# Between 1990 and 2100 the epoch units, and dates written as digits alone, all differ in size. #}
{% macro number_time(number, zone) -%}
    {%- set whole = 'cast(' ~ number ~ ' as bigint)' -%}
    {%- set digits, digits_time = 'cast(' ~ whole ~ ' as string)', adapter.dispatch('digits_time', 'trailcast') -%}
    case
        when {{ number }} between 19900101 and 21000101
            then {{ trailcast.local_to_utc(digits_time(digits, false), zone) }}
        -- A spreadsheet counts days, and reached 25569 in 1970.
        when {{ number }} between 20000 and 80000 then {{ trailcast.local_to_utc(
            trailcast.from_micros('cast(round((' ~ number ~ ' - 25569) * 86400) as bigint) * 1000000'), zone
        ) }}
        when {{ number }} between 0 and 4102444800
            then {{ trailcast.from_micros('cast(' ~ number ~ ' * 1000000 as bigint)') }}
        when {{ number }} between 631152000000 and 4102444800000
            then {{ trailcast.from_micros('cast(' ~ number ~ ' * 1000 as bigint)') }}
        when {{ number }} between 631152000000000 and 4102444800000000 then {{ trailcast.from_micros(whole) }}
        -- Chrome counts microseconds from 1601.
        when {{ number }} between 12275625600000000 and 15746918400000000
            then {{ trailcast.from_micros(whole ~ ' - 11644473600000000') }}
        when {{ number }} between 631152000000000000 and 4102444800000000000
            then {{ trailcast.from_micros(trailcast.divide_whole(whole, 1000)) }}
        when {{ number }} between 19900101000000 and 21000101000000
            then {{ trailcast.local_to_utc(digits_time(digits, true), zone) }}
    end
{%- endmacro %}
{% macro default__digits_time(digits, has_clock) -%}
    try_strptime({{ digits }}, '%Y%m%d{{ '%H%M%S' if has_clock }}')
{%- endmacro %}
