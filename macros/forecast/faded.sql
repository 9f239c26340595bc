{# What an event of this age is still worth, if its worth halves in the given time. #}
{% macro faded(age_micros, days=0, hours=0) -%}
    exp(-ln(2) / {{ trailcast.micros(days=days, hours=hours) }} * ({{ age_micros }}))
{%- endmacro %}
