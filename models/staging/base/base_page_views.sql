-- One row per row of the log, under trailcast's column names and types. Agents and event ids are judged, not kept.
{{ config(materialized='input') }}

{%- set robot_agent = '(?:^|[^c].|c[^u])bot(?:[^a-z]|\\z)|crawl|spider|slurp|scrapy|headless|phantomjs|lighthouse'
    ~ '|facebookexternalhit|googleother|mediapartners|inspectiontool|\\+https?://'
    ~ '|^(?:curl|wget|python|java/|go-http|libwww|apache-httpclient)' %}

with given as (
    {{ read_input(source('trailcast', 'page_views'), ['user_id', 'window_id', 'viewed_at', 'url']) }}
),

-- is_erased reads this, when there is a list of excluded users.
erased as ( -- noqa: ST03
    {{ erased_ids(source('trailcast', 'excluded_users')) }}
),

marked as (
    select
        *,
        {{ is_erased('user_id') }} or {{ is_erased('signed_in_id') }} as is_erased_user,
        {{ is_erased('cookie_id') }} as is_erased_cookie
    from given
),

judged as (
    select
        *,
        case
            when problem in ('header', 'unclosed quote') then problem
            -- Someone else who signs in on an erased cookie keeps their view.
            when is_erased_user or (is_erased_cookie and {{ is_placeholder_word("coalesce(user_id, '')") }})
                then 'excluded user'
            when problem is not null then problem
            when lower(trim(is_robot)) in ('true', 't', 'yes', 'y', '1', '1.0') then 'robot'
            when {{ matches('lower(user_agent)', robot_agent) }} then 'robot'
        end as reason
    from marked
),

-- An event that is sent again has the same id, sender and page, but can have a later time.
numbered as (
    select
        *,
        coalesce(reason, '') != 'excluded user' or (not is_erased_user and not is_erased_cookie) as is_kept,
        {%- if log_has('event_id') %}
            row_number() over (
                partition by event_id, coalesce(cookie_id, user_id), url, reason
                order by viewed_at nulls last, unread_time asc, source_file asc, sequence asc, user_id asc
            ) as sending
        {%- else %}
            1 as sending
        {%- endif %}
    from judged
)

select
    -- Some exports repeat the cookie as the user until someone signs in.
    case when is_kept and (user_id = cookie_id) is not true then user_id end as user_id,
    case when is_kept and not is_erased_cookie then cookie_id end as cookie_id,
    case when is_kept then viewed_at end as viewed_at,
    -- An export can hold ten other events for each view.
    case when is_kept and coalesce(reason, '') != 'not a page view' then url end as url,
    case when is_kept then window_id end as window_id,
    case when is_kept then sequence end as sequence,
    case when reason is null then referrer_url end as referrer_url,
    case when reason is null then category end as category,
    case when is_kept then source_file end as source_file,
    coalesce(reason, case when event_id != '' and sending > 1 then 'duplicate' end) as problem,
    case when is_kept then left(unread_text, {{ kept_text_length() }}) end as unread_text,
    case when is_kept then unread_time end as unread_time
from numbered
