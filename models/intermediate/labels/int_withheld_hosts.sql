-- One row per host that is withheld with all its pages, for its name or for its listings.
{{ config(materialized='table') }}

with hosts as (
    select * from {{ ref('int_host_labels') }}
),

withheld_listings as (
    select * from {{ ref('int_withheld_listings') }}
),

allowed_sites as (
    {{ text_rows(setting('allowed_sites'), 'site') }}
),

allowed_hosts as (
    select domains.host_id
    from {{ ref('int_host_domains') }} as domains
    inner join allowed_sites on domains.domain = {{ typed_host('allowed_sites.site') }}
),

by_name as (
    select hosts.host_id
    from hosts
    inner join {{ ref('int_sensitive_names') }} as names on hosts.host = names.name and names.kind = 'host'
    where hosts.host_id not in (select allowed_hosts.host_id from allowed_hosts)
),

-- A site with no listing of its own is judged by its pages'. A newspaper's health section does not withhold the paper.
mostly_withheld as (
    select listings.host
    from {{ ref('int_listings') }} as listings
    left join withheld_listings on listings.listing_id = withheld_listings.listing_id
    group by listings.host
    having 2 * count(withheld_listings.listing_id) >= count(*) and not bool_or(listings.page = listings.host)
),

-- In a log of one site, listings speak for their own pages only.
by_listing as (
    select hosts.host_id
    from hosts
    where
        hosts.host not in (select main_site.host from {{ ref('int_main_site') }} as main_site)
        and (
            hosts.host in (select withheld_listings.page from withheld_listings)
            or hosts.listing_id in (select withheld_listings.listing_id from withheld_listings)
            or hosts.host in (select mostly_withheld.host from mostly_withheld)
        )
)

select host_id from by_name
union distinct
select host_id from by_listing
