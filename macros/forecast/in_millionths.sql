{# A chance as a whole number of millionths, and never none. These sort quicker than fractions, and take less room. #}
{% macro in_millionths(chance) %}cast(greatest(round(1e6 * {{ chance }}), 1) as integer){% endmacro %}
