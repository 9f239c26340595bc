{# An analysis's argument as SQL text, or null. `dbt show` runs no hook, so a misspelt var is caught here. #}
{% macro argument(name) %}
    {% if execute %}{% do trailcast.check_vars() %}{% endif %}
    {{ return(trailcast.text_literal(trailcast.setting(name))) }}
{% endmacro %}

{# The row of `horizons` that `analysis_horizon` names, or the longest. #}
{% macro chosen_horizon(horizons) -%}
    select horizon_id, horizon from {{ horizons }}
    where horizon = coalesce({{ trailcast.argument('analysis_horizon') }}, horizon)
    order by horizon_id desc
    limit 1
{%- endmacro %}
