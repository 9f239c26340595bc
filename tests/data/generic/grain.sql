{# No two rows share these columns. With none, the mart has at most one row. #}
{% test grain(model, columns) %}
    select count(*) as row_count
    from {{ model }}
    {{ 'group by ' ~ columns | join(', ') if columns }}
    having count(*) > 1
{% endtest %}
