-- One row per row of the search input, with the reason when it is set aside.
select
    query,
    case when not {{ is_blank('url') }} then url end as url,
    nullif({{ trim_space('user_id') }}, '') as user_id,
    clicked_at,
    cast(source_file as string) as source_file,
    unread_text,
    case
        when problem is not null then problem
        when query is null or {{ is_blank('query') }} then 'no query'
        when clicked_at < timestamp '1990-01-01' then 'time before 1990'
        when clicked_at >= timestamp '9999-01-01' then 'unreadable time'
        when {{ is_too_long('url') }} then 'url too long'
        else {{ outside_window_reason('clicked_at', ref('stg_log_window')) }}
    end as set_aside_reason
from {{ ref('base_search_clicks') }}
