{# Spark's part of macros/inputs. #}

{# A relation's (name, type) pairs. Spark's plain `timestamp` is an instant. #}
{% macro spark__column_types(relation) %}
    {% set pairs = [] %}
    {% for name, type, _ in run_query('describe query select * from ' ~ relation) %}
        {% set is_instant = modules.re.match('timestamp($|_ltz)', type) %}
        {% do pairs.append((name, 'timestamp with time zone' if is_instant else type)) %}
    {% endfor %}
    {{ return(pairs) }}
{% endmacro %}

{# An input is always a view: nothing is copied. #}
{% macro spark__is_parsed(parts) %}{{ return(false) }}{% endmacro %}

{% macro spark__byte_length(text) %}octet_length({{ text }}){% endmacro %}

{% macro spark__bytes_text(bytes) %}try_validate_utf8(cast({{ bytes }} as string)){% endmacro %}

{% macro spark__nested_text(column, steps) -%}
    get_json_object(
        {{ 'to_json(' ~ column.sql ~ ')' if column.type == 'nested' else column.sql }},
        {{ trailcast.text_literal("$['" ~ steps | join("']['") ~ "']") }}
    )
{%- endmacro %}

{# Text is read as an ISO 8601 time or a number. Any other spelling is set aside as unreadable. #}
{% macro spark__column_time(column, zone) -%}
    {%- set value = column.sql -%}
    {%- set timestamp = 'try_cast(' ~ value ~ ' as timestamp)' -%}
    {%- set number = trailcast.number_time('try_cast(' ~ value ~ ' as decimal(28, 8))', zone) -%}
    {%- if column.type == 'instant' -%}
        {{ timestamp }}
    {%- elif column.type == 'timestamp' -%}
        {{ trailcast.local_to_utc(timestamp, zone) }}
    {%- elif column.type in ['integer', 'number'] -%}
        {{ number }}
    {%- else -%}
        {%- set date, clock = '^ *\\d{4}-\\d\\d-\\d\\d', '[ T]\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?' %}
        case
            when {{ trailcast.matches(value, date ~ '(?:' ~ clock ~ ')? *\\z') }}
                then {{ trailcast.local_to_utc(timestamp, zone) }}
            when {{ trailcast.matches(value, date ~ clock ~ ' ?(?:Z|UTC|[+-]\\d\\d(?::?\\d\\d)?) *\\z') }}
                then {{ timestamp }}
            when {{ trailcast.matches(value, '^ *\\d+(?:\\.\\d+)? *\\z') }} then {{ number }}
        end
    {%- endif -%}
{%- endmacro %}

{% macro spark__digits_time(digits, has_clock) -%}
    try_to_timestamp({{ digits }}, 'yyyyMMdd{{ 'HHmmss' if has_clock }}')
{%- endmacro %}

{# When clocks go back an hour comes twice. Spark would take the first; DuckDB takes the second, and so does this. #}
{% macro spark__zoned_time(time, zone) -%}
    {%- for name in modules.pytz.all_timezones if name | lower == zone | lower -%}
        {%- set second = 'to_utc_timestamp(' ~ time ~ " + interval 3 hours, '" ~ name ~ "') - interval 3 hours" -%}
        case
            when from_utc_timestamp({{ second }}, '{{ name }}') = {{ time }} then {{ second }}
            else to_utc_timestamp({{ time }}, '{{ name }}')
        end
    {%- endfor -%}
{%- endmacro %}

{% macro spark__listed_text(column, steps) -%}
    {%- set shape = 'array<struct<key: string, value: struct<string_value: string>>>' -%}
    {%- set list = column.sql if column.type == 'nested' else 'from_json(' ~ column.sql ~ ", '" ~ shape ~ "')" -%}
    get(filter({{ list }}, entry -> entry.key = {{ trailcast.text_literal(steps[0]) }}), 0).value.string_value
{%- endmacro %}
