-- One row per listed page, with its primary label: the deepest, then the first in order.
-- A label from the log speaks for its own page alone, so it is no prefix and has no vote.
{{ config(materialized='table') }}

select
    listings.listing_id,
    listings.page,
    listings.host,
    {{ sub_site_of('listings.page') }} as sub_site,
    listings.label_id,
    -- In a log of one site, the home page's listing would otherwise label every unlisted article.
    -- A handful of views does not show that a site in the directory is the only one.
    main_site.host is not null and (listings.origin = 'path' or main_site.is_tiny is not true) as is_home_page
from {{ ref('int_listing_labels') }} as listings
left join {{ ref('int_main_site') }} as main_site on listings.page = main_site.host
where listings.origin != 'log'
qualify row_number() over (partition by listings.listing_id order by listings.depth desc, listings.label_id asc) = 1
