-- One row if the log is of one site, else none: a viewed host that, with the hosts under it, has 95% of the views.
{{ config(materialized='table') }}

with domains as (
    select
        domain,
        sum(view_rows) as view_rows
    from {{ ref('int_host_domains') }}
    where view_rows > 0
    group by domain
    having bool_or(domain = host)
),

whole_log as (
    select sum(view_rows) as view_rows from {{ ref('int_hosts') }}
)

select
    domains.domain as host,
    whole_log.view_rows < 20 as is_tiny
from domains
cross join whole_log
where 100 * domains.view_rows >= 95 * whole_log.view_rows
order by length(domains.domain) desc
limit 1
