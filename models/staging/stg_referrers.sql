-- One row per URL that pages are opened from: a referrer, or a viewed results page. Empty in a log with no referrers.
{{ config(materialized='table') }}

with referrers as (
    select distinct referrer_url
    from {{ ref('stg_page_views') }}
    where referrer_url is not null and set_aside_reason is null
),

engines as (
    select * from {{ ref('search_engines') }}
),

-- With no row here, the log is not scanned for results pages.
any_referrer as (
    select distinct true as is_found from referrers
),

urls as (
    select
        referrer_url,
        true as is_referrer
    from referrers
    union all
    select distinct
        page_views.url as referrer_url,
        false as is_referrer
    from {{ ref('stg_page_views') }} as page_views
    cross join any_referrer
    where page_views.set_aside_reason is null and contains(page_views.url, '?')
),

pieces as (
    select
        referrer_url,
        bool_or(is_referrer) as is_referrer,
        lower({{ extract_match('referrer_url', '^\\s*(?:[A-Za-z-]+://)?([^/?#:]*)', 1) }}) as host,
        {{ extract_match('referrer_url', '^\\s*(?:[A-Za-z-]+://)?[^/?#]*([^?#;]*?)/?[?;]', 1) }} as path,
        '&' || {{ extract_match('referrer_url', '^[^?#]*\\?([^#]*)', 1) }} as parameters
    from urls
    where not {{ is_too_long('referrer_url') }}
    group by referrer_url
),

searches as (
    select
        pieces.referrer_url,
        engines.engine,
        max(case
            when pieces.path like coalesce(engines.results_path, '')
                then split_part(split_part(pieces.parameters, '&' || engines.parameter || '=', 2), '&', 1)
        end) as typed
    from pieces
    inner join engines on {{ search_engine_of('pieces.host') }} = engines.engine
    group by pieces.referrer_url, engines.engine
)

select
    pieces.referrer_url,
    searches.engine,
    nullif({{ trim_space(percent_decode("replace(searches.typed, '+', ' ')")) }}, '') as query
from pieces
left join searches on pieces.referrer_url = searches.referrer_url
where pieces.is_referrer or searches.typed != ''
