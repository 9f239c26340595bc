-- One row per listed page and label that the directory gives it.
select distinct
    entries.page_id as listing_id,
    entries.page,
    entries.host,
    entries.origin,
    labels.label_id,
    labels.depth
from {{ ref('int_directory_entries') }} as entries
inner join {{ ref('int_labels') }} as labels on {{ lower_text('entries.label') }} = labels.label_key
where entries.set_aside_reason is null
