-- One row per row of the search input, under trailcast's column names and types.
{{ config(materialized='input') }}

with given as (
    {{ read_input(source('trailcast', 'search_clicks'), ['query', 'url', 'user_id', 'clicked_at']) }}
),

-- is_erased reads this, when there is a list of excluded users.
erased as ( -- noqa: ST03
    {{ erased_ids(source('trailcast', 'excluded_users')) }}
),

marked as (
    select
        *,
        not {{ is_erased('user_id') }} or coalesce(problem, '') in ('header', 'unclosed quote') as is_kept
    from given
)

select
    case when is_kept then query end as query,
    case when is_kept then url end as url,
    case when is_kept then user_id end as user_id,
    case when is_kept then clicked_at end as clicked_at,
    case when is_kept then source_file end as source_file,
    case when is_kept then problem else 'excluded user' end as problem,
    case when is_kept then left(unread_text, {{ kept_text_length() }}) end as unread_text,
    case when is_kept then unread_time end as unread_time
from marked
