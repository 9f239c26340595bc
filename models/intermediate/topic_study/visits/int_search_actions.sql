-- One row per readable search row. `page_id` is null for a search with no click.
select
    searches.user_id,
    {{ to_micros('searches.clicked_at') }} as acted_micros,
    searches.query,
    urls.page_id,
    urls.page
from {{ ref('stg_search_clicks') }} as searches
left join {{ ref('int_urls') }} as urls on searches.url = urls.url
where searches.set_aside_reason is null and urls.set_aside_reason is null
