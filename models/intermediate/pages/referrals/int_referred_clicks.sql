-- One row per page view opened from a search whose query the log reveals. Empty when there is a search input.
with referrals as (
    select
        user_id,
        engine,
        query,
        url,
        {{ to_micros('viewed_at') }} as event_micros
    from {{ ref('stg_referrals') }}
    where input_name = 'search_clicks'
),

results_pages as (
    select referrers.*
    from {{ ref('stg_referrers') }} as referrers
    inner join {{ ref('stg_inputs') }} as inputs on inputs.input_name = 'search_clicks' and inputs.is_derived
    where referrers.query is not null
),

searches as (
    select
        page_views.user_id,
        results_pages.engine,
        {{ to_micros('page_views.viewed_at') }} as event_micros,
        min(results_pages.query) as query
    from {{ ref('stg_page_views') }} as page_views
    inner join results_pages on page_views.url = results_pages.referrer_url
    where page_views.set_aside_reason is null
    group by 1, 2, 3
),

events as (
    select
        *,
        null as searched_micros
    from referrals
    union all
    select
        user_id,
        engine,
        null as query,
        null as url,
        event_micros,
        event_micros as searched_micros
    from searches
),

-- Browsers cut most referrers down to their host. The query is then that of the user's last search there.
with_last_search as (
    select
        *,
        max(searched_micros) over (partition by user_id, engine order by event_micros) as last_search_micros
    from events
)

select
    coalesce(clicks.query, searches.query) as query,
    clicks.url,
    clicks.event_micros as clicked_micros,
    clicks.engine
from with_last_search as clicks
left join searches
    on
        clicks.user_id = searches.user_id
        and clicks.engine = searches.engine
        and clicks.last_search_micros = searches.event_micros
        and clicks.event_micros - searches.event_micros < {{ micros(minutes=setting('trail_timeout_minutes')) }}
where clicks.url is not null and coalesce(clicks.query, searches.query) is not null
