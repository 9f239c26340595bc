-- One row per row of any input, with the reason it is set aside. Duplicate views are found in int_duplicate_rows.
with bad_urls as (
    select
        url,
        set_aside_reason
    from {{ ref('int_urls') }}
    where set_aside_reason is not null
)

select
    'page_views' as input_name,
    page_views.source_file,
    page_views.user_id,
    page_views.viewed_at as occurred_at,
    page_views.url,
    page_views.unread_text as detail,
    coalesce(page_views.set_aside_reason, bad_urls.set_aside_reason) as reason
from {{ ref('stg_page_views') }} as page_views
left join bad_urls on page_views.url = bad_urls.url

union all

select
    'search_clicks' as input_name,
    clicks.source_file,
    clicks.user_id,
    clicks.clicked_at as occurred_at,
    clicks.url,
    coalesce(clicks.unread_text, clicks.query) as detail,
    coalesce(clicks.set_aside_reason, bad_urls.set_aside_reason) as reason
from {{ ref('stg_search_clicks') }} as clicks
left join bad_urls on clicks.url = bad_urls.url

union all

select
    'links' as input_name,
    links.source_file,
    null as user_id,
    null as occurred_at,
    links.source_url as url,
    coalesce(links.unread_text, links.target_url) as detail,
    coalesce(links.set_aside_reason, sources.set_aside_reason, targets.set_aside_reason) as reason
from {{ ref('stg_links') }} as links
left join bad_urls as sources on links.source_url = sources.url
left join bad_urls as targets on links.target_url = targets.url

union all

select
    'catalog' as input_name,
    entries.source_file,
    null as user_id,
    null as occurred_at,
    entries.url,
    entries.unread_text as detail,
    coalesce(entries.set_aside_reason, bad_urls.set_aside_reason) as reason
from {{ ref('stg_catalog') }} as entries
left join bad_urls on entries.url = bad_urls.url

union all

select
    'directory' as input_name,
    source_file,
    null as user_id,
    null as occurred_at,
    url,
    coalesce(unread_text, category) as detail,
    set_aside_reason as reason
from {{ ref('stg_directory') }}
where set_aside_reason is not null

union all

select
    'directory' as input_name,
    source_file,
    null as user_id,
    null as occurred_at,
    url,
    category as detail,
    set_aside_reason as reason
from {{ ref('int_directory_entries') }}
where origin = 'directory'
