{# Why a time is outside the one row of `log_window`, or null. With neither var set it is a constant, and is free. #}
{% macro outside_window_reason(time, log_window) -%}
    {%- set too_late, too_early = trailcast.window_reasons() -%}
    {%- if trailcast.setting('as_of') is none and trailcast.setting('lookback_days') is none -%}
        cast(null as string)
    {%- else -%}
        case
            when {{ trailcast.to_micros(time) }} > (select max(as_of_micros) from {{ log_window }})
                then '{{ too_late }}'
            when {{ trailcast.to_micros(time) }} < (select max(earliest_micros) from {{ log_window }})
                then '{{ too_early }}'
        end
    {%- endif -%}
{%- endmacro %}

{% macro window_reasons() %}{{ return(['after as_of', 'before lookback_days']) }}{% endmacro %}
