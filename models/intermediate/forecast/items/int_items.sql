-- One row per item that is neither uninformative nor withheld. It needs a label, unless the catalog vouches for it.
-- Its number sorts as its address does, so that ties fall the same way in every build.
{{ config(materialized='table') }}

with addresses as (
    select distinct
        item,
        is_page
    from {{ ref('int_item_pages') }}
),

listed_pages as (
    select
        host_id,
        min(usable_label_id) as label_id
    from {{ ref('int_page_labels') }}
    where listing_id = page_id
    group by host_id
),

things as (
    select
        addresses.item,
        -- A site that has no label of its own takes one from its listed pages.
        coalesce(hosts.label_id, listed_pages.label_id) as label_id
    from addresses
    inner join {{ ref('int_host_labels') }} as hosts on addresses.item = hosts.host
    left join listed_pages on hosts.host_id = listed_pages.host_id
    where
        not addresses.is_page
        and not hosts.is_uninformative
        and hosts.host_id not in (select withheld.host_id from {{ ref('int_withheld_hosts') }} as withheld)
    union all
    select
        addresses.item,
        page_labels.label_id
    from addresses
    inner join {{ ref('int_pages') }} as pages on addresses.item = pages.page
    inner join {{ ref('int_page_labels') }} as page_labels on pages.page_id = page_labels.page_id
    where
        addresses.is_page
        and not page_labels.is_uninformative
        and pages.page_id not in (select withheld.page_id from {{ ref('int_withheld_pages') }} as withheld)
),

items as (
    select
        things.item as page,
        things.label_id,
        labels.label,
        entries.title,
        entries.published_micros,
        entries.page is not null as is_catalogued,
        coalesce(entries.is_available, true) as is_available
    from things
    left join {{ ref('int_labels') }} as labels on things.label_id = labels.label_id
    left join {{ ref('int_catalog_pages') }} as entries on things.item = entries.page
    left join {{ ref('int_withheld_labels') }} as withheld on things.label_id = withheld.label_id
    where withheld.label_id is null and coalesce(not labels.is_uninformative, entries.page is not null)
)

select * from ({{ with_ordered_id('items', ['page'], 'item_number') }}) as numbered
