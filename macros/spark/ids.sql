{# Spark's spellings of macros/engine/ids.sql. #}

{#
    A window with no partition would sort every row in one task. Instead 255 keys cut the order into ranges, each
    range is ranked by itself, and the sizes of the ranges before it are added. Spark works a CTE out anew wherever
    it is read, so the cuts must come out the same each time: they are the keys with the least hashes.
#}
{% macro spark__with_ordered_id(relation, columns, id_name) -%}
    {%- set fields = [] -%}
    {%- for column in columns -%}
        {#- Nulls sort last, as they do in DuckDB. -#}
        {%- do fields.append(column ~ ' is null, ' ~ column) -%}
    {%- endfor -%}
    select * from (
        with id_keys as (
            select *, struct({{ fields | join(', ') }}) as id_key from {{ relation }}
        ),

        id_cuts as (
            select sort_array(collect_list(id_key)) as cuts
            from (select id_key from id_keys group by id_key order by xxhash64(id_key), id_key limit 255)
        ),

        id_ranges as (
            select /*+ broadcast(id_cuts) */
                id_keys.*,
                -- A binary search for the number of cuts at or below the key.
                aggregate(
                    array(128, 64, 32, 16, 8, 4, 2, 1), 0,
                    (passed, step) -> if(get(id_cuts.cuts, passed + step - 1) <= id_key, passed + step, passed)
                ) as id_range
            from id_keys
            cross join id_cuts
        ),

        id_offsets as (
            select id_range, sum(keys) over (order by id_range) - keys as id_offset
            from (select id_range, count(distinct id_key) as keys from id_ranges group by id_range)
        )

        select /*+ broadcast(id_offsets) */
            * except (id_key, id_range, id_offset),
            cast(id_offset + dense_rank() over (partition by id_range order by id_key) as integer) as {{ id_name }}
        from id_ranges
        inner join id_offsets using (id_range)
    ) as numbered
{%- endmacro %}

{# A bigint: the number of the task, then of the row within it. #}
{% macro spark__row_id() %}monotonically_increasing_id(){% endmacro %}

{% macro spark__from_hex(digits) %}cast(conv({{ digits }}, 16, 10) as bigint){% endmacro %}
