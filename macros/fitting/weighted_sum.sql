{# Turns rows of (keys, feature, weight) into one row per keys, with a column per feature. #}
{% macro weights_as_columns(weights, keys, features) -%}
    select
        {%- for feature in features %}
        max(case when feature = '{{ feature }}' then weight end) as {{ feature }},
        {%- endfor %}
        {{ keys | join(', ') }}
    from {{ weights }}
    group by {{ keys | join(', ') }}
{%- endmacro %}

{# The sum of each feature's column in one relation times its column in the other. #}
{% macro weighted_sum(features, values, weights) -%}
    ({% for feature in features -%}
        {{ values }}.{{ feature }} * {{ weights }}.{{ feature }}{{ ' + ' if not loop.last }}
    {%- endfor %})
{%- endmacro %}
