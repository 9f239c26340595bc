-- One row per host: the label its pages get when no deeper listing answers, and whether the host is uninformative.
{{ config(materialized='table') }}

with domains as (
    select * from {{ ref('int_host_domains') }}
),

bare_listings as (
    select * from {{ ref('int_listings') }}
    where page = host and not is_home_page
),

shared_hosts as (
    select host from {{ ref('shared_hosts') }}
),

extra_sites as (
    {{ text_rows(setting('extra_uninformative_sites'), 'site') }}
),

uninformative_sites as (
    select site from {{ ref('uninformative_sites') }}
    union all
    select {{ typed_host('site') }} as site from extra_sites
),

uninformative_hosts as (
    select distinct domains.host_id
    from domains
    inner join uninformative_sites on domains.domain = uninformative_sites.site
),

-- The walk up ends at the nearest parent that is listed or shared; a shared one or a public suffix gives no answer.
nearest_parents as (
    select
        domains.host_id,
        domains.host,
        domains.domain,
        bare_listings.listing_id,
        bare_listings.label_id,
        shared_hosts.host is not null as is_shared
    from domains
    left join bare_listings on domains.domain = bare_listings.host
    left join shared_hosts on domains.domain = shared_hosts.host
    where
        domains.domain != domains.host
        and coalesce(bare_listings.host, shared_hosts.host) is not null
        and {{ uses_method('parent_domain') }}
    qualify row_number() over (partition by domains.host_id order by domains.parts desc) = 1
),

lending_parents as (
    select * from nearest_parents
    where not is_shared and length(domain) > length({{ public_suffix('host') }})
)

select
    hosts.host_id,
    hosts.host,
    coalesce(own.label_id, votes.label_id, parents.label_id) as label_id,
    coalesce(own.listing_id, case when votes.label_id is null then parents.listing_id end) as listing_id,
    case
        when own.label_id is not null then 'prefix'
        when votes.label_id is not null then 'site_vote'
        when parents.label_id is not null then 'parent_domain'
    end as method,
    uninformative_hosts.host_id is not null as is_uninformative
from {{ ref('int_hosts') }} as hosts
left join bare_listings as own on hosts.host = own.host and {{ uses_method('prefix') }}
left join {{ ref('int_site_votes') }} as votes on hosts.host = votes.site
left join lending_parents as parents on hosts.host_id = parents.host_id
left join uninformative_hosts on hosts.host_id = uninformative_hosts.host_id
