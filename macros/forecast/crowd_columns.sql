{#
    The crowd's features, from the popularity columns of `labels`. The crowd says more about a light user than about a
    regular, so each gets weights of their own, and a user's `lightness` mixes the two.
#}
{% macro crowd_columns(labels, lightness) -%}
    {%- for span in ['hour', 'day', 'month'] -%}
        {{ labels }}.popular_{{ span }} * {{ lightness }} as popular_{{ span }}_light,
        {{ labels }}.popular_{{ span }} * (1 - cast({{ lightness }} as double)) as popular_{{ span }}_regular,
    {% endfor -%}
    {{ labels }}.popular_time_of_day
{%- endmacro %}
