-- One row per viewed or catalogued page that belongs to an item, with the item's address.
-- With a catalog the items are its pages. Without, they are pages if the log is of one site, and else sites.
-- An item id counts as a site of its own.
{{ config(materialized='table') }}

with scope as (
    select
        is_present as has_catalog,
        is_present or exists (select 1 from {{ ref('int_main_site') }}) as are_pages
    from {{ ref('stg_inputs') }}
    where input_name = 'catalog'
),

listed as (
    select page from {{ ref('int_catalog_pages') }}
    union distinct
    select entries.page
    from {{ ref('int_directory_entries') }} as entries
    cross join scope
    where
        scope.are_pages
        and not scope.has_catalog
        and entries.origin = 'directory'
        -- A listed host stands for its whole site, where `site/?p=7` is an article of its own.
        and entries.page != entries.host
),

pages as (
    select
        pages.page_id,
        pages.page,
        pages.host,
        scope.are_pages,
        scope.has_catalog,
        -- A query that the listing does without is taken for decoration.
        coalesce(whole.page, bare.page) as listed_page
    from {{ ref('int_pages') }} as pages
    cross join scope
    left join listed as whole on pages.page = whole.page
    left join listed as bare on split_part(pages.page, '?', 1) = bare.page
    where pages.view_rows > 0 or (scope.has_catalog and whole.page is not null)
)

select
    page_id,
    are_pages as is_page,
    case when are_pages then coalesce(listed_page, page) else host end as item
from pages
where listed_page is not null or not has_catalog
