-- One row per page that the log's own category column labels: its commonest value, then the first in order.
with counted as (
    select
        url,
        category,
        count(*) as views
    from {{ ref('stg_page_views') }}
    where category is not null and set_aside_reason is null
    group by 1, 2
),

spelt as (
    select
        urls.page_id,
        urls.page,
        urls.host,
        counted.views,
        {{ label_of(with_slashes('counted.category')) }} as label
    from counted
    inner join {{ ref('int_urls') }} as urls on counted.url = urls.url
    where urls.page_id is not null
),

votes as (
    select
        page_id,
        page,
        host,
        {{ lower_text('label') }} as label_key,
        min(label) as category,
        sum(views) as views
    from spelt
    group by 1, 2, 3, 4
)

select
    page_id,
    page,
    host,
    category
from votes
-- Exports write these where no value was set.
where label_key not in ('', '(not set)', '(none)', 'null', 'none', 'undefined', 'nan', 'na', 'n/a', '-')
qualify row_number() over (partition by page_id order by views desc, label_key asc) = 1
