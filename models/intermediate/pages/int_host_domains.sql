-- One row per host and domain of two or more parts that it is, or is under.
{{ config(materialized='table') }}

with sizes as (
    select
        host_id,
        host,
        view_rows,
        -- DNS allows 127 parts; the cap keeps a malformed host from costing its length squared.
        {{ each_number(2, 'least(' ~ count_parts('host', '.') ~ ', 127)') }} as parts
    from {{ ref('int_hosts') }}
    where is_item is not true
)

select
    host_id,
    host,
    view_rows,
    parts,
    {{ last_parts('host', 'parts') }} as domain
from sizes
