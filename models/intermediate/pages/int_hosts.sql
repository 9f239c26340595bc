-- One row per host.
{{ config(materialized='table') }}

with hosts as (
    select
        host,
        bool_or(is_item) as is_item,
        cast(sum(view_rows) as bigint) as view_rows
    from {{ ref('int_normalised_urls') }}
    where host is not null
    group by host
)

select
    {{ row_id() }} as host_id,
    host,
    is_item,
    view_rows
from hosts
