-- One row per cookie, as typed, and account that it was seen with. A cookie that was seen signed out has a row with no
-- account. Empty unless the log has both columns.
{{ config(materialized='table') }}

-- Signing in is seldom a page view, so other events count here.
with seen as (
    select distinct
        cookie_id,
        user_id
    from {{ ref('base_page_views') }}
    where
        cookie_id is not null
        and coalesce(problem, 'not a page view') = 'not a page view'
        and {{ outside_window_reason('viewed_at', ref('stg_log_window')) }} is null
),

odd_ids as (
    select * from {{ ref('stg_odd_user_ids') }}
),

spelt as (
    select
        seen.cookie_id as typed_cookie,
        coalesce(cookies.user_id, seen.cookie_id) as cookie_id,
        cookies.set_aside_reason,
        case when accounts.set_aside_reason is null then coalesce(accounts.user_id, seen.user_id) end as account_id
    from seen
    left join odd_ids as cookies on seen.cookie_id = cookies.typed_id
    left join odd_ids as accounts on seen.user_id = accounts.typed_id
)

select distinct
    typed_cookie,
    cookie_id,
    set_aside_reason,
    nullif(account_id, '') as account_id
from spelt
