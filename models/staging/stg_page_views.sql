-- One row per row of the page-view input, with the reason when it is set aside.
with placed as (
    select
        *,
        {{ outside_window_reason('viewed_at', ref('stg_log_window')) }} as window_reason
    from {{ ref('stg_checked_page_views') }}
)

select
    user_id,
    window_id,
    viewed_at,
    sequence,
    url,
    referrer_url,
    category,
    source_file,
    unread_text,
    window_reason is not null as is_outside_log_window,
    coalesce(set_aside_reason, window_reason) as set_aside_reason
from placed
