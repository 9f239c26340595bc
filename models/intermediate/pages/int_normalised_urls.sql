-- One row per distinct URL: its page, or the reason it has none.
{{ config(materialized='table') }}

{%- set carried = ['url_id', 'url', 'view_rows'] %}
{%- set index_and_last_slash = '(?:/index\\.(?:html?|php))?/?\\z' %}
{%- set private_host = white_space() ~ '|^\\[|^[0-9]+(?:\\.[0-9]+){3}\\z|\\.(?:local|localhost|internal|lan)\\z' %}

with urls as (
    select
        {{ row_id() }} as url_id,
        url,
        {{ is_plain_url('url') }} as is_plain,
        view_rows
    from {{ ref('int_distinct_urls') }}
),

parameters as (
    select
        lower(parameter) as name,
        is_ambiguous
    from {{ ref('tracking_parameters') }}
    union all
    select
        lower(trim(name)) as name,
        false as is_ambiguous
    from ({{ text_rows(setting('extra_tracking_parameters'), 'name') }}) as extra
),

tracking as (
    select
        array_agg(name) filter (where not is_ambiguous) as names,
        array_agg(name) filter (where is_ambiguous) as ambiguous_names
    from parameters
),

trimmed as (
    select
        *,
        split_part({{ trim_space('url') }}, '#', 1) as url_text
    from urls
    where not is_plain
),

schemeless as (
    select
        *,
        lower({{ extract_match('url_text', '^[A-Za-z][A-Za-z0-9+-]*:') }}) not in ('', 'http:', 'https:') as is_foreign,
        case
            when {{ matches('url_text', '^/(?:[^/]|\\z)') }}
                then {{ typed_host(text_literal(setting('default_host') or '')) }} || url_text
            else {{ replace_all('url_text', '^(?:[Hh][Tt][Tt][Pp][Ss]?:)?(?://)?', '') }}
        end as address
    from trimmed
),

pieces as (
    select
        *,
        {{ lower_text(replace_all(extract_match('address', '^[^/?]*'), '(?s)^.*@|\\.?(?::[0-9]*)?\\z', '')) }}
            as full_host,
        {{ percent_decode(extract_match('address', '^[^/?]*([^?]*)', 1)) }} as decoded_path
    from schemeless
),

cleaned as (
    select
        *,
        {{ without_www('full_host') }} as host,
        {{ replace_all(replace_all('decoded_path', '//+', '/'), index_and_last_slash, '') }} as path
    from pieces
),

parts as (
    select
        {{ carried | join(', ') }},
        host,
        host || path as host_and_path,
        case when contains(address, '?') then substr(address, instr(address, '?') + 1) end as query,
        case
            when url_text = '' then 'no url'
            when is_foreign then 'not a web page'
            when host = '' and url_text like '/%' then 'path with no host'
            when not contains(host, '.') or {{ matches('host', private_host) }} then 'not a public host'
            when {{ matches('path', '^(?:/[^/]*){257}') }} then 'path over 256 segments'
        end as set_aside_reason
    from cleaned
    union all
    select * from ({{ split_plain_urls('urls', carried) }}) as by_short_rule
),

untracked as (
    select
        parts.*,
        {{ kept_query('parts.query', 'tracking.names', 'tracking.ambiguous_names') }} as kept_query
    from parts
    cross join tracking
)

select
    url_id,
    url,
    view_rows,
    set_aside_reason,
    case
        when set_aside_reason is not null then null
        when kept_query != '' then host_and_path || '?' || kept_query
        else host_and_path
    end as page,
    case when set_aside_reason is null then host end as host
from untracked
