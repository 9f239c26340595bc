{# Spark's spellings of macros/engine/vectors.sql. #}

{% macro spark__list_of(items) %}array({{ items }}){% endmacro %}

{% macro spark__list_item(list, place) %}try_element_at({{ list }}, cast({{ place }} as integer)){% endmacro %}

{% macro spark__list_up_to(last) %}sequence(1, {{ last }}){% endmacro %}

{% macro spark__list_total(list) %}aggregate({{ list }}, 0d, (total, term) -> total + term){% endmacro %}

{% macro spark__list_in_order(value, key) -%}
    transform(sort_array(collect_list(named_struct('key', {{ key }}, 'value', {{ value }}))), keyed -> keyed.value)
{%- endmacro %}
