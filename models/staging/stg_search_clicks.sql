-- One row per row of the search input, with the reason when it is set aside.
with clicks as (
    select
        clicks.*,
        -- A click needs no user, so one whose id stands for nobody is kept without.
        case when odd_ids.set_aside_reason is null then coalesce(odd_ids.user_id, clicks.user_id) end as spelt_id
    from {{ ref('base_search_clicks') }} as clicks
    left join {{ ref('stg_odd_user_ids') }} as odd_ids on clicks.user_id = odd_ids.typed_id
)

select
    query,
    case when not {{ is_blank('url') }} then url end as url,
    nullif(spelt_id, '') as user_id,
    clicked_at,
    cast(source_file as string) as source_file,
    coalesce(unread_text, unread_time) as unread_text,
    case
        when problem is not null then problem
        when query is null or {{ is_blank('query') }} then 'no query'
        when {{ is_too_long('url') }} then 'url too long'
        else coalesce(
            {{ time_problem('clicked_at') }}, {{ outside_window_reason('clicked_at', ref('stg_log_window')) }}
        )
    end as set_aside_reason
from clicks
