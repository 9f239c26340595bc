-- One row per user in the search input, and one for rows with no user: their queries, clicks, words and sessions.
-- A row that repeats the query before it, within a session, is a further click on that query.
{{ config(materialized='table') }}

with searches as (
    select
        user_id,
        acted_micros,
        {{ normal_query('query') }} as query,
        page_id is not null as is_click,
        user_id is not null and acted_micros is not null as is_in_session
    from {{ ref('int_search_actions') }}
),

marked as (
    select
        *,
        coalesce(
            acted_micros - lag(acted_micros) over in_order > {{ micros(minutes=setting('search_session_minutes')) }},
            true
        ) as starts_session,
        coalesce(query != lag(query) over in_order, true) as changes_query
    from searches
    where is_in_session
    window in_order as (partition by user_id order by acted_micros, query)
    union all
    select
        *,
        false as starts_session,
        true as changes_query
    from searches
    where not is_in_session
),

counted as (
    select
        *,
        case when starts_session or changes_query then 1 else 0 end as queries,
        case when is_click then 1 else 0 end as clicks
    from marked
)

select
    user_id,
    cast(sum(queries) as bigint) as queries,
    cast(sum(clicks) as bigint) as clicks,
    cast(sum(queries * {{ count_parts('query', ' ') }}) as bigint) as words,
    count(case when starts_session then 1 end) as sessions,
    cast(sum(case when is_in_session then queries + clicks else 0 end) as bigint) as session_actions
from counted
group by user_id
