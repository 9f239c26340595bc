-- One row per page in the catalog. A page with several rows, such as a product's sizes, is available if any is.
{{ config(materialized='table') }}

select
    urls.page_id,
    urls.page,
    min({{ to_micros('entries.published_at') }}) as published_micros,
    bool_or(entries.is_available) as is_available,
    min(entries.title) as title
from {{ ref('stg_catalog') }} as entries
inner join {{ ref('int_urls') }} as urls on entries.url = urls.url
where entries.set_aside_reason is null and urls.page_id is not null
group by urls.page_id, urls.page
