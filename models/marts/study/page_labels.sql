-- One row per viewed page.
select
    urls.page,
    labels.label,
    page_labels.method,
    page_labels.is_uninformative
from {{ ref('int_page_labels') }} as page_labels
inner join {{ ref('int_normalised_urls') }} as urls on page_labels.page_id = urls.url_id
left join {{ ref('int_labels') }} as labels on page_labels.label_id = labels.label_id
where page_labels.is_viewed
