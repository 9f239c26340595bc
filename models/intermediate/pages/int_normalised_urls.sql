-- One row per distinct URL: its page, or the reason it has none.
-- URLs and pages hardly repeat, so DuckDB's search for a dictionary of them would be wasted.
{{ config(
    materialized='table',
    pre_hook="{% do trailcast.do_without('disabled_compression_methods', 'dictionary') %}",
    post_hook="{% do trailcast.do_with('disabled_compression_methods', 'dictionary') %}"
) }}

{%- set carried = ['url_id', 'url', 'view_rows'] %}
{%- set index_and_last_slash = '(?:/index\\.(?:html?|php))?/?\\z' %}
{%- set session_id = '(?i);(?:jsessionid|phpsessid|sessionid|sessid|sid|cfid|cftoken)=[^/;]*' %}
{%- set amp_cache = '(?i)^(?:[^/?]*\\.(?:cdn\\.ampproject\\.org|bing-amp\\.com)/[cv]|(?:www\\.)?google(?:\\.com?)?'
    ~ '\\.[a-z]{2,3}/amp)/(?:s/)?([^/?]+\\..*)' %}
{%- set private_host = white_space() ~ '|^\\[|^[0-9]+(?:\\.[0-9]+){3}\\z|\\.(?:local|localhost|internal|lan)\\z' %}

with urls as (
    select
        {{ row_id() }} as url_id,
        url,
        {{ is_plain_url('url') }} as is_plain,
        url like '{{ item_mark() }}%' as is_item,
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
        '&' || string_agg(case when not is_ambiguous then name end, '&') || '&' as names,
        '&' || string_agg(case when is_ambiguous then name end, '&') || '&' as ambiguous_names
    from parameters
),

trimmed as (
    select
        *,
        split_part({{ trim_space('url') }}, '#', 1) as url_text,
        {{ extract_match(trim_space('url'), '^[^#]*#!?(/[^?#]*)', 1) }} as app_route
    from urls
    where not is_plain and not is_item
),

schemeless as (
    select
        *,
        lower({{ extract_match('url_text', '^[A-Za-z][A-Za-z0-9+-]*:') }}) not in ('', 'http:', 'https:') as is_foreign,
        case
            when {{ matches('url_text', '^/(?:[^/]|\\z)') }}
                then {{ typed_host(text_literal(setting('default_host') or '')) }} || url_text
            else {{ replace_all('url_text', '^(?:[Hh][Tt][Tt][Pp][Ss]?:)?(?://)?', '') }}
        end as typed_address
    from trimmed
),

-- An AMP cache puts the page's own address in its path.
uncached as (
    select
        *,
        coalesce(nullif({{ extract_match('typed_address', amp_cache, 1) }}, ''), typed_address) as address
    from schemeless
),

pieces as (
    select
        *,
        {{ lower_text(replace_all(extract_match('address', '^[^/?]*'), '(?s)^.*@|\\.?(?::[0-9]*)?\\z', '')) }}
            as given_host,
        {{ extract_match('address', '^[^/?]*([^?]*)', 1) }} || app_route as typed_path
    from uncached
),

decoded as (
    select
        *,
        case
            -- Google Translate writes a dot as a dash, and a dash as two.
            when given_host like '%.translate.goog'
                then replace(replace(split_part(given_host, '.', 1), '-', '.'), '..', '-')
            when contains(given_host, 'xn--') then {{ unicode_host('given_host') }}
            else given_host
        end as full_host,
        {{ replace_all(percent_decode('typed_path'), session_id, '') }} as decoded_path
    from pieces
),

resolved as (
    select
        *,
        -- sqlfluff cannot parse a lambda of two arguments.
        case -- noqa: PRS, LT02
            when contains(decoded_path, '/.') and {{ count_parts('decoded_path', '/') }} <= 1024
                then {{ without_dot_segments('decoded_path') }}
            else decoded_path
        end as resolved_path
    from decoded
),

cleaned as (
    select
        *,
        {{ without_www('full_host') }} as host,
        {{ replace_all(replace_all('resolved_path', '//+', '/'), index_and_last_slash, '') }} as path
    from resolved
),

by_short_rule as (
    {{ split_plain_urls('urls', carried) }}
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
    select * from by_short_rule
),

listed as (
    select distinct name from parameters
),

untracked as (
    select
        parts.*,
        case
            -- Most queries are one parameter, which one look-up settles.
            when not contains(parts.query, '&') and not contains(parts.query, '_') and listed.name is null
                then parts.query
            when parts.query is not null
                then {{ kept_query('parts.query', 'tracking.names', 'tracking.ambiguous_names') }}
        end as kept_query
    from parts
    left join listed on lower(split_part(parts.query, '=', 1)) = listed.name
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
    case when set_aside_reason is null then host end as host,
    false as is_item
from untracked
union all
-- An item is its own page and its own site.
select
    url_id,
    url,
    view_rows,
    null as set_aside_reason,
    substr(url, length('{{ item_mark() }}') + 1) as page,
    substr(url, length('{{ item_mark() }}') + 1) as host,
    is_item
from urls
where is_item
