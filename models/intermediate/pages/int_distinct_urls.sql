-- One row per distinct URL, as typed, in the readable rows of any input.
with mentions as (
    select
        url,
        1 as view_rows
    from {{ ref('stg_page_views') }}
    where set_aside_reason is null
    union all
    select
        url,
        0 as view_rows
    from {{ ref('stg_directory') }}
    where set_aside_reason is null
    union all
    select
        url,
        0 as view_rows
    from {{ ref('stg_search_clicks') }}
    where set_aside_reason is null
    union all
    select
        source_url as url,
        0 as view_rows
    from {{ ref('stg_links') }}
    where set_aside_reason is null
    union all
    select
        target_url as url,
        0 as view_rows
    from {{ ref('stg_links') }}
    where set_aside_reason is null
    union all
    select
        url,
        0 as view_rows
    from {{ ref('stg_catalog') }}
    where set_aside_reason is null
    union all
    select
        referrer_url as url,
        0 as view_rows
    from {{ ref('stg_referrers') }}
    where engine is null
)

select
    url,
    cast(sum(view_rows) as bigint) as view_rows
from mentions
where url is not null
group by url
