-- One row per viewed page: its views, and how it was labelled.
with duplicates as (
    select
        page_id,
        count(*) as row_count
    from {{ ref('int_duplicate_rows') }}
    group by page_id
)

select
    pages.host,
    labels.method,
    labels.is_uninformative,
    pages.view_rows - coalesce(duplicates.row_count, 0) as views
from {{ ref('int_pages') }} as pages
inner join {{ ref('int_page_labels') }} as labels on pages.page_id = labels.page_id
left join duplicates on pages.page_id = duplicates.page_id
where pages.view_rows > 0
