-- One row per row of the page-view input, with its user, and with the reason when it cannot be read.
-- Most ids stand for themselves, so only the others are looked up.
with odd_cookies as (
    select * from {{ ref('stg_cookies') }}
    where user_id is distinct from typed_cookie
),

with_ids as (
    select
        views.*,
        coalesce(odd_ids.user_id, views.user_id) as account_id,
        odd_ids.set_aside_reason as account_problem,
        case when odd_cookies.typed_cookie is null then views.cookie_id else odd_cookies.user_id end as cookie_user_id,
        odd_cookies.set_aside_reason as cookie_problem
    from {{ ref('base_page_views') }} as views
    left join {{ ref('stg_odd_user_ids') }} as odd_ids on views.user_id = odd_ids.typed_id
    left join odd_cookies on views.cookie_id = odd_cookies.typed_cookie
),

with_users as (
    select
        *,
        case when account_id != '' and account_problem is null then account_id else cookie_user_id end as person_id
    from with_ids
)

select
    coalesce(person_id, account_id) as user_id,
    coalesce({{ trim_space('window_id') }}, '') as window_id,
    viewed_at,
    coalesce(sequence, 0) as sequence,
    url,
    nullif(referrer_url, '') as referrer_url,
    category,
    cast(source_file as string) as source_file,
    coalesce(unread_text, unread_time) as unread_text,
    case
        when problem is not null then problem
        when person_id is null then coalesce(account_problem, cookie_problem, 'no user')
        when viewed_at is null and unread_time is null then 'no time'
        when url is null or url = '' then 'no url'
        when {{ is_too_long('url') }} then 'url too long'
        else {{ time_problem('viewed_at') }}
    end as set_aside_reason
from with_users
