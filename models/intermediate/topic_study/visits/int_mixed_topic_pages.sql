-- One row per page with several topics. Any other page has only its label's topic, and needs no look-up by page.
{{ config(materialized='table') }}

select
    pages.page_id,
    listings.topic_set_id
from {{ ref('int_page_labels') }} as pages
inner join {{ ref('int_listing_topics') }} as listings on pages.listing_id = listings.listing_id
where listings.is_mixed
