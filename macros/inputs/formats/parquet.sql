{# A part for each schema. Folders such as `day=3` are columns too. #}
{% macro parquet_parts(name, files) %}
    {% set by_schema %}
        select list(file_name order by file_name) as files
        from (
            select file_name, list([name, duckdb_type] order by column_id) as columns
            from parquet_schema({{ trailcast.file_list(files) }})
            group by file_name
        )
        group by columns, regexp_extract_all(file_name, '/[^/=]+=')
    {% endset %}
    {% set parts = [] %}
    {% for files in trailcast.fetch_rows(by_schema) | map(attribute='files') | sort %}
        {% do parts.append(trailcast.typed_part(name, 'parquet', trailcast.read_parquet(files), files)) %}
    {% endfor %}
    {{ return(parts) }}
{% endmacro %}

{# Without can_have_nan, DuckDB trusts a column's minimum and maximum, which leave NaN out. #}
{% macro read_parquet(files) -%}
    read_parquet({{ trailcast.file_list(files) }}, filename = 'trailcast_file', can_have_nan = true)
{%- endmacro %}
