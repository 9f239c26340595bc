-- One row per URL whose page has more than one spelling. The page takes the least id of its URLs.
{{ config(materialized='table') }}

with respelt as (
    select
        page,
        min(url_id) as page_id,
        cast(sum(view_rows) as bigint) as view_rows
    from {{ ref('int_normalised_urls') }}
    where page is not null
    group by page
    having count(*) > 1
)

select
    urls.url_id,
    respelt.page_id,
    respelt.view_rows
from {{ ref('int_normalised_urls') }} as urls
inner join respelt on urls.page = respelt.page
