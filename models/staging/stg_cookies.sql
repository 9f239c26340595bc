-- One row per cookie, as typed: whose its signed-out views are, or why they are nobody's.
{{ config(materialized='table') }}

with sign_ins as (
    select * from {{ ref('stg_sign_ins') }}
),

cookies as (
    select
        cookie_id,
        count(distinct account_id) as accounts,
        min(account_id) as account_id
    from sign_ins
    group by cookie_id
),

accounts as (
    select distinct account_id from sign_ins
)

select distinct
    sign_ins.typed_cookie,
    sign_ins.cookie_id,
    sign_ins.set_aside_reason,
    cookies.accounts > 1 as is_shared,
    case
        when sign_ins.set_aside_reason is not null or sign_ins.cookie_id = '' then null
        when cookies.accounts = 1 then cookies.account_id
        -- Where both are numbers, cookie 7 is not account 7.
        when namesakes.account_id is not null then 'cookie:' || sign_ins.cookie_id
        else sign_ins.cookie_id
    end as user_id
from sign_ins
inner join cookies on sign_ins.cookie_id = cookies.cookie_id
left join accounts as namesakes on sign_ins.cookie_id = namesakes.account_id
