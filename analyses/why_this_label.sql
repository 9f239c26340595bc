-- Why did this URL get this label? One row, for `analysis_url` or else the most viewed page.
{%- set url = argument('analysis_url') %}
with asked as (
    select
        {{ url }} as url,
        -- As copied from a browser, it may not be spelt as in any input.
        {{ replace_all(url, '^https?://(?:www\\.)?|/?(?:#.*)?\\z', '') }} as page
),

compared as (
    select
        urls.*,
        urls.url = asked.url as is_asked_url,
        urls.page in (asked.url, asked.page) or (asked.url is null and urls.page is not null) as is_asked_page
    from {{ ref('int_urls') }} as urls
    cross join asked
),

chosen as (
    select * from compared
    where is_asked_url or is_asked_page
    order by is_asked_url desc nulls last, page_view_rows desc, page asc
    limit 1
)

select
    coalesce(chosen.page, asked.url) as page,
    labels.label,
    page_labels.method,
    case
        when page_labels.method = 'site_vote' then coalesce(votes.site, chosen.host)
        else listings.page
    end as decided_by,
    case
        when chosen.url_id is null then 'in no input'
        when chosen.page is null then chosen.set_aside_reason
        when hosts.is_uninformative then 'uninformative site'
        when labels.is_uninformative then 'uninformative label'
        when page_labels.is_uninformative then 'home page'
        when labels.label is null then 'no listing matches'
        else 'usable'
    end as status
from asked
left join chosen on true
left join {{ ref('int_page_labels') }} as page_labels on chosen.page_id = page_labels.page_id
left join {{ ref('int_labels') }} as labels on page_labels.label_id = labels.label_id
left join {{ ref('int_listings') }} as listings on page_labels.listing_id = listings.listing_id
left join {{ ref('int_site_votes') }} as votes on {{ sub_site_of('chosen.page') }} = votes.site
left join {{ ref('int_host_labels') }} as hosts on page_labels.host_id = hosts.host_id
