-- One row per row of the page-view input, with the reason when it cannot be read.
with trimmed as (
    select
        coalesce(odd_ids.user_id, views.user_id) as user_id,
        {{ trim_space('views.window_id') }} as window_id,
        views.viewed_at,
        views.sequence,
        views.url,
        views.referrer_url,
        views.source_file,
        coalesce(views.problem, odd_ids.set_aside_reason) as problem,
        views.unread_text
    from {{ ref('base_page_views') }} as views
    left join {{ ref('stg_odd_user_ids') }} as odd_ids on views.user_id = odd_ids.typed_id
)

select
    user_id,
    coalesce(window_id, '') as window_id,
    viewed_at,
    coalesce(sequence, 0) as sequence,
    url,
    nullif(referrer_url, '') as referrer_url,
    cast(source_file as string) as source_file,
    unread_text,
    case
        when problem is not null then problem
        when coalesce(user_id, '') = '' then 'no user'
        when viewed_at is null then 'no time'
        when viewed_at < timestamp '1990-01-01' then 'time before 1990'
        when viewed_at >= timestamp '9999-01-01' then 'unreadable time'
        when url is null or url = '' then 'no url'
        when {{ is_too_long('url') }} then 'url too long'
    end as set_aside_reason
from trimmed
