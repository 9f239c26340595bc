-- One row per readable link between public pages. `seen_micros` is when a referrer first showed it, else null.
{{ config(materialized='table') }}

with links as (
    select
        source_url,
        target_url,
        cast(null as bigint) as seen_micros
    from {{ ref('stg_links') }}
    where set_aside_reason is null
    union all
    select
        referrer_url as source_url,
        url as target_url,
        min({{ to_micros('viewed_at') }}) as seen_micros
    from {{ ref('stg_referrals') }}
    where input_name = 'links'
    group by referrer_url, url
)

select
    sources.page_id as source_page_id,
    targets.page_id as target_page_id,
    links.seen_micros
from links
inner join {{ ref('int_urls') }} as sources on links.source_url = sources.url
inner join {{ ref('int_urls') }} as targets on links.target_url = targets.url
where sources.page_id is not null and targets.page_id is not null
