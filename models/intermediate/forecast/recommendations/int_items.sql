-- One row per visited item with a usable label that is not withheld. Its number sorts as its text does, so that ties
-- fall the same way in every build.
{{ config(materialized='table') }}

with listed_pages as (
    select
        host_id,
        min(usable_label_id) as label_id
    from {{ ref('int_page_labels') }}
    where listing_id = page_id
    group by host_id
),

things as (
    select
        hosts.host_id as item_id,
        hosts.host as page,
        -- A site that has no label of its own takes one from its listed pages.
        coalesce(hosts.label_id, listed_pages.label_id) as label_id
    from {{ ref('int_host_labels') }} as hosts
    left join listed_pages on hosts.host_id = listed_pages.host_id
    where
        not hosts.is_uninformative and not exists (select 1 from {{ ref('int_main_site') }})
        and hosts.host_id not in (select withheld.host_id from {{ ref('int_withheld_hosts') }} as withheld)
    union all
    select
        pages.page_id as item_id,
        pages.page,
        page_labels.usable_label_id as label_id
    from {{ ref('int_pages') }} as pages
    cross join {{ ref('int_main_site') }}
    inner join {{ ref('int_page_labels') }} as page_labels on pages.page_id = page_labels.page_id
    where pages.page_id not in (select withheld.page_id from {{ ref('int_withheld_pages') }} as withheld)
),

items as (
    select things.*
    from things
    inner join {{ ref('int_labels') }} as labels on things.label_id = labels.label_id
    where
        not labels.is_uninformative
        and things.item_id in (select visits.item_id from {{ ref('int_first_visits') }} as visits)
        and things.label_id not in (select withheld.label_id from {{ ref('int_withheld_labels') }} as withheld)
)

select * from ({{ with_ordered_id('items', ['page'], 'item_number') }}) as numbered
