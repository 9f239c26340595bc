-- One row per page that is never recommended, and whose views give nobody an interest.
{{ config(materialized='table') }}

with pages as (
    select * from {{ ref('int_page_labels') }}
),

withheld_listings as (
    select * from {{ ref('int_withheld_listings') }}
),

-- A vote counts primary labels only, so it can elect a harmless label from pages that are all withheld.
mostly_withheld as (
    select
        listings.host,
        listings.sub_site
    from {{ ref('int_listings') }} as listings
    left join withheld_listings on listings.listing_id = withheld_listings.listing_id
    where listings.sub_site in (select votes.site from {{ ref('int_site_votes') }} as votes)
    group by listings.host, listings.sub_site
    having 2 * count(withheld_listings.listing_id) >= count(*)
),

in_withheld_sub_sites as (
    select texts.page_id
    from {{ ref('int_pages') }} as texts
    inner join mostly_withheld
        on texts.host = mostly_withheld.host and {{ sub_site_of('texts.page') }} = mostly_withheld.sub_site
)

select pages.page_id
from pages
where
    pages.label_id in (select labels.label_id from {{ ref('int_withheld_labels') }} as labels)
    or pages.host_id in (select hosts.host_id from {{ ref('int_withheld_hosts') }} as hosts)
    or pages.page_id in (select withheld_listings.listing_id from withheld_listings)
    or pages.listing_id in (select withheld_listings.listing_id from withheld_listings)
    or (pages.method = 'site_vote' and pages.page_id in (select voted.page_id from in_withheld_sub_sites as voted))
