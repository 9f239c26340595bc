-- One row per page: its label from the first back-off step that answers, and whether it is usable.
{{ config(materialized='table') }}

with logged as (
    select
        listings.listing_id,
        listings.label_id,
        main_site.host is not null as is_home_page
    from {{ ref('int_listing_labels') }} as listings
    left join {{ ref('int_main_site') }} as main_site on listings.page = main_site.host
    where listings.origin = 'log'
),

steps as (
    select
        pages.page_id,
        hosts.host_id,
        pages.view_rows > 0 as is_viewed,
        hosts.is_uninformative or coalesce(listings.is_home_page, logged.is_home_page, false)
            as is_uninformative_page,
        -- The directory comes first: the log's label counts where no listing is a prefix of the page.
        coalesce(listings.label_id, case
            when deep.prefix_label_id is null and coalesce(hosts.method, '') != 'prefix' then logged.label_id
        end) as exact_label_id,
        deep.prefix_label_id,
        deep.listing_id as prefix_listing_id,
        -- A listed host is still a prefix, so it comes before any vote.
        case when coalesce(hosts.method, '') != 'prefix' then deep.voted_label_id end as voted_label_id,
        hosts.label_id as host_label_id,
        hosts.listing_id as host_listing_id,
        hosts.method as host_method
    from {{ ref('int_pages') }} as pages
    inner join {{ ref('int_host_labels') }} as hosts on pages.host = hosts.host
    left join {{ ref('int_listings') }} as listings on pages.page_id = listings.listing_id
    left join logged on pages.page_id = logged.listing_id
    left join {{ ref('int_deep_matches') }} as deep on pages.page_id = deep.page_id
),

allowed_steps as (
    select
        *,
        {{ uses_method('exact') }} and exact_label_id is not null as is_exact
    from steps
),

answers as (
    select
        page_id,
        host_id,
        is_viewed,
        is_uninformative_page,
        coalesce(case when is_exact then exact_label_id end, prefix_label_id, voted_label_id, host_label_id)
            as label_id,
        case
            when is_exact then page_id
            when prefix_label_id is not null then prefix_listing_id
            when voted_label_id is null then host_listing_id
        end as listing_id,
        case
            when is_exact then 'exact'
            when prefix_label_id is not null then 'prefix'
            when voted_label_id is not null then 'site_vote'
            else host_method
        end as method
    from allowed_steps
)

select
    answers.page_id,
    answers.host_id,
    answers.is_viewed,
    answers.label_id,
    answers.listing_id,
    answers.method,
    answers.is_uninformative_page or coalesce(labels.is_uninformative, false) as is_uninformative,
    case
        when not (answers.is_uninformative_page or labels.is_uninformative) then answers.label_id
    end as usable_label_id
from answers
left join {{ ref('int_labels') }} as labels on answers.label_id = labels.label_id
