-- One row per file of the log that lies wholly outside the window and is not loaded, and reason.
{{ config(materialized='table') }}

{%- do source('trailcast', 'page_views') %}
{%- do input_node_relation('page_views') %}

with skipped as (
    select *
    from (
        values
        {%- for skipped in parts_in_window('page_views').skipped %}
            {%- set file = none if has_exclusions() else skipped.file %}
            ({{ text_literal(file) }}, '{{ skipped.reason }}', {{ skipped.row_count }}),
        {%- endfor %}
        (cast(null as string), cast(null as string), cast(0 as bigint))
    ) as files (source_file, reason, row_count)
)

select * from skipped
where row_count > 0
