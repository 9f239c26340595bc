-- One row per row of the log, under trailcast's column names and types. Agents and event ids are judged, not kept.
{{ config(materialized='input') }}

{%- set robot_agent = '(?:^|[^c].|c[^u])bot(?:[^a-z]|\\z)|crawl|spider|slurp|scrapy|headless|phantomjs|lighthouse'
    ~ '|facebookexternalhit|googleother|mediapartners|inspectiontool|\\+https?://'
    ~ '|^(?:curl|wget|python|java/|go-http|libwww|apache-httpclient)' %}

with given as (
    {{ read_input(source('trailcast', 'page_views'), ['user_id', 'window_id', 'viewed_at', 'url']) }}
),

judged as (
    select
        *,
        case
            when problem is not null then problem
            when lower(trim(is_robot)) in ('true', 't', 'yes', 'y', '1', '1.0') then 'robot'
            when {{ matches('lower(user_agent)', robot_agent) }} then 'robot'
        end as reason
    from given
),

-- An event that is sent again has the same id, sender and page, but can have a later time.
numbered as (
    select
        *,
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
    case when (user_id = cookie_id) is not true then user_id end as user_id,
    cookie_id,
    viewed_at,
    -- An export can hold ten other events for each view.
    case when reason is distinct from 'not a page view' then url end as url,
    window_id,
    sequence,
    case when reason is null then referrer_url end as referrer_url,
    case when reason is null then category end as category,
    source_file,
    coalesce(reason, case when event_id != '' and sending > 1 then 'duplicate' end) as problem,
    unread_text,
    unread_time
from numbered
