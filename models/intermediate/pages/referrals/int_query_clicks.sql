-- One row per readable click on a public page from a search. `clicked_micros` is null for an undated click.
{{ config(materialized='table') }}

with searches as (
    select
        query,
        url,
        {{ to_micros('clicked_at') }} as clicked_micros,
        cast(null as string) as engine
    from {{ ref('stg_search_clicks') }}
    where set_aside_reason is null
    union all
    select
        query,
        url,
        clicked_micros,
        engine
    from {{ ref('int_referred_clicks') }}
),

clicks as (
    select
        {{ normal_query('searches.query') }} as query,
        urls.page_id,
        searches.clicked_micros
    from searches
    inner join {{ ref('int_urls') }} as urls on searches.url = urls.url
    where
        urls.page_id is not null
        -- Going on to the engine's next page of results is no click.
        and case when searches.engine is null then true else searches.engine != {{ search_engine_of('urls.host') }} end
)

{{ with_ordered_id('clicks', ['query'], 'query_id') }}
