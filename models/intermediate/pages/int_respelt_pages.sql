-- One row per URL whose page has more than one spelling. The page takes the least id of its URLs.
{{ config(materialized='table') }}

with shared_hashes as (
    select {{ fingerprint('page') }} as page_hash
    from {{ ref('int_normalised_urls') }}
    where page is not null
    group by page_hash
    having count(*) > 1
),

alike as (
    select
        urls.url_id,
        urls.page,
        urls.view_rows
    from {{ ref('int_normalised_urls') }} as urls
    inner join shared_hashes on {{ fingerprint('urls.page') }} = shared_hashes.page_hash
),

respelt as (
    select
        page,
        min(url_id) as page_id,
        cast(sum(view_rows) as bigint) as view_rows
    from alike
    group by page
    having count(*) > 1
)

select
    alike.url_id,
    respelt.page_id,
    respelt.view_rows
from alike
inner join respelt on alike.page = respelt.page
