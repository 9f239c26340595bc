-- One row per page that takes its category from its own path. Empty unless `path_label_depth` is set.
-- The category is cut back to the nearest folder with `min_host_visitors` visitors; with none, the page has no row.
{%- set depth = setting('path_label_depth') %}

with pages as (
    select
        pages.page_id,
        pages.page,
        pages.host,
        {{ sub_site_of('pages.page') }} as sub_site,
        {{ extract_match('pages.page', '^[^/?]*([^?]*)', 1) }} as path
    from {{ ref('int_pages') }} as pages
    inner join {{ ref('int_hosts') }} as hosts on pages.host = hosts.host
    where hosts.view_rows > 0 and {{ depth }} > 0
),

with_folders as (
    select
        *,
        {{ replace_all('path', '/[^/]*\\z', '') }} as folder
    from pages
),

folders as (
    select distinct
        host,
        folder
    from with_folders
),

listed_sub_sites as (
    select distinct coalesce({{ sub_site_of('urls.page') }}, urls.page) as sub_site
    from {{ ref('stg_directory') }} as directory
    inner join {{ ref('int_urls') }} as urls on directory.url = urls.url
    where directory.set_aside_reason is null
),

-- A path's last segment names an article, unless it is the only one or other pages lie in it.
sections as (
    select
        pages.page_id,
        pages.page,
        pages.host,
        case
            when pages.page = main_site.host then 'Home'
            when pages.folder = '' or folders.folder is not null then pages.path
            else pages.folder
        end as section_path
    from with_folders as pages
    left join folders on pages.host = folders.host and pages.path = folders.folder
    left join {{ ref('int_main_site') }} as main_site on pages.page = main_site.host
    left join listed_sub_sites on coalesce(pages.sub_site, pages.page) = listed_sub_sites.sub_site
    where listed_sub_sites.sub_site is null
),

-- Dates and ids are no subjects.
named as (
    select
        page_id,
        page,
        host,
        {{ join_text(list_where(
            split_text('section_path', '/'), 'segment', 'not ' ~ matches('segment', '^[0-9-]*\\z')
        ), '/') }} as category
    from sections
),

page_categories as (
    select
        page_id,
        page,
        host,
        {{ first_parts('category', depth) }} as category
    from named
    where category != ''
),

visitors as (
    select distinct
        page_categories.category,
        page_views.user_id
    from {{ ref('stg_page_views') }} as page_views
    inner join {{ ref('int_urls') }} as urls on page_views.url = urls.url
    inner join page_categories on urls.page_id = page_categories.page_id
    where page_views.set_aside_reason is null
),

depths as (
    select
        category,
        {{ each_number(1, count_parts('category', '/')) }} as depth
    from (select distinct category from page_categories) as categories
),

parents as (
    select
        category,
        depth,
        {{ first_parts('category', 'depth') }} as parent,
        {{ lower_text(first_parts('category', 'depth')) }} as parent_key
    from depths
),

-- A folder that few people visit may be somebody's address or token.
common_parents as (
    select parents.parent_key
    from visitors
    inner join parents on visitors.category = parents.category
    group by parents.parent_key
    having count(distinct visitors.user_id) >= {{ setting('min_host_visitors') }}
),

nearest_common as (
    select
        parents.category,
        max_by(parents.parent, parents.depth) as parent
    from parents
    inner join common_parents on parents.parent_key = common_parents.parent_key
    group by parents.category
)

select
    page_categories.page_id,
    page_categories.page,
    page_categories.host,
    nearest_common.parent as category
from page_categories
inner join nearest_common on page_categories.category = nearest_common.category
