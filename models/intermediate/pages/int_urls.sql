-- One row per distinct URL: the id of its page, or the reason it has none.
select
    urls.url_id,
    urls.url,
    urls.page,
    urls.host,
    urls.set_aside_reason,
    coalesce(respelt.view_rows, urls.view_rows) as page_view_rows,
    case when urls.set_aside_reason is null then coalesce(respelt.page_id, urls.url_id) end as page_id
from {{ ref('int_normalised_urls') }} as urls
left join {{ ref('int_respelt_pages') }} as respelt on urls.url_id = respelt.url_id
