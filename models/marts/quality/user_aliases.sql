-- One row per cookie and user that its views count for. Empty unless the log has a cookie and an account column.
{{ config(tags=['published']) }}

select distinct
    cookies.cookie_id,
    coalesce(sign_ins.account_id, cookies.user_id) as user_id,
    cookies.is_shared
from {{ ref('stg_sign_ins') }} as sign_ins
inner join {{ ref('stg_cookies') }} as cookies on sign_ins.typed_cookie = cookies.typed_cookie
where cookies.user_id is not null
