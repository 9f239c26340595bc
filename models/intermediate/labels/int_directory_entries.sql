-- One row per readable directory row, or listing that a path or the log gives: its page and label, or why it has none.
{{ config(materialized='table') }}

{%- set excluded = setting('excluded_top_categories') %}

with listed as (
    select
        directory.category,
        directory.url,
        directory.source_file,
        urls.page_id,
        urls.page,
        urls.host,
        urls.set_aside_reason,
        'directory' as origin
    from {{ ref('stg_directory') }} as directory
    inner join {{ ref('int_urls') }} as urls on directory.url = urls.url
    where directory.set_aside_reason is null
),

written as (
    select * from listed
    union all
    select
        category,
        page as url,
        null as source_file,
        page_id,
        page,
        host,
        null as set_aside_reason,
        'path' as origin
    from {{ ref('int_path_listings') }}
),

entries as (
    select * from written
    union all
    select
        logged.category,
        logged.page as url,
        null as source_file,
        logged.page_id,
        logged.page,
        logged.host,
        null as set_aside_reason,
        'log' as origin
    from {{ ref('int_logged_listings') }} as logged
    where not exists (
        select 1 from written
        where written.page_id = logged.page_id
    )
),

spellings as (
    select
        category,
        {{ label_of('category') }} as label
    from (select distinct category from entries) as categories
),

categories as (
    select
        category,
        label,
        {{ lower_text("split_part(label, '/', 1)") }} as top_category
    from spellings
),

named_exclusions as (
    {{ text_rows(['World', 'Regional'] if excluded is none else excluded, 'category') }}
),

-- Unless the user names the exclusions, they apply only to an ODP directory: a newspaper's World section stays.
odp_marks as (
    select count(distinct top_category) as marks from categories
    where top_category in ('computers', 'regional')
),

exclusions as (
    select distinct {{ lower_text(label_of('named_exclusions.category')) }} as top_category
    from named_exclusions
    cross join odp_marks
    where odp_marks.marks = 2 or {{ 'false' if excluded is none else 'true' }}
)

select
    entries.url,
    entries.source_file,
    entries.page_id,
    entries.page,
    entries.host,
    entries.category,
    categories.label,
    entries.origin,
    case
        when entries.set_aside_reason is not null then entries.set_aside_reason
        when coalesce(categories.label, '') = '' then 'no category'
        when {{ count_parts('categories.label', '/') }} > 64 then 'label over 64 levels'
        when exclusions.top_category is not null then 'excluded top category'
    end as set_aside_reason
from entries
left join categories on entries.category = categories.category
left join exclusions on categories.top_category = exclusions.top_category
