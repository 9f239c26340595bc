{#
    For the task and collection sources: ranks the labels of the pages `related` to each trail's unit (unit_id, page_id,
    label_id; distinct), leaving out the trail's terminal page.
#}
{% macro count_other_pages(trail_units, related, cuts) -%}
    {#- Where the unit is a page, all its trails leave out the same one, and that is done once. -#}
    {%- set unit_is_page = 'true' if trailcast.setting('context_unit') == 'page' else 'false' -%}
    with pool_counts as (
        select unit_id, label_id, count(*) as count from {{ related }}
        where not ({{ unit_is_page }} and page_id = unit_id)
        group by unit_id, label_id
    ),

    own_counts as (
        select trails.trail_id, trails.unit_id, related.label_id, cast(1 as bigint) as count
        from {{ trail_units }} as trails
        inner join {{ related }} as related on trails.unit_id = related.unit_id and trails.page_id = related.page_id
        where not {{ unit_is_page }}
    )

    select * from ({{ trailcast.pool_less_own(trail_units, 'pool_counts', 'own_counts', cuts) }}) as predictions
{%- endmacro %}
