{#
    Whether a URL, up to its query, only loses its scheme, `www.` and a last slash. Most do.
    Any that this misses takes the full rule, so it errs on that side. The short rule saves 8% of a build of 50M views.
#}
{% macro is_plain_url(url) -%}
    {#- The host starts with neither `m.` nor `ww`, and does not end as a private one might. -#}
    {%- set first_part = '(?:[a-ln-vx-z0-9-]|m[a-z0-9-]|w[a-vx-z0-9-])[a-z0-9-]*' -%}
    {%- set last_part = '(?:[a-hjkm-z][a-z]*|[il][a-z]|info)' -%}
    {%- set host = first_part ~ '(?:\\.[a-z0-9-]+)*\\.' ~ last_part -%}
    {#- A segment holds no `%` or `;`, and starts with no dot. -#}
    {%- set path = '(?:/[!$&-,0-:<->@-~-][!$&-.0-:<->@-~]*){0,32}/?' -%}
    ({{ trailcast.matches(url, '^https?://(?:www\\.)?' ~ host ~ path ~ '(?:\\?[!$-~]*)?\\z') }}
        {%- for mark in ['/index.', 'xn--', '/amp/', '.ampproject.', '.bing-amp.', '.translate.goog'] %}
        and not contains({{ url }}, '{{ mark }}')
        {%- endfor %})
{%- endmacro %}

{# The short rule: the given columns of the rows of `urls` that are `is_plain`, and the parts of each URL. #}
{% macro split_plain_urls(urls, columns) -%}
    with starts as (
        select
            *,
            case
                when url like 'https://www.%' then 13
                when url like 'http://www.%' then 12
                when url like 'https%' then 9
                else 8
            end as host_at,
            instr(url, '?') as mark_at
        from {{ urls }}
        where is_plain
    ),

    halves as (
        select
            *,
            substr(url, host_at, case when mark_at > 0 then mark_at - host_at else length(url) end) as address,
            case when mark_at > 0 then substr(url, mark_at + 1) end as query
        from starts
    )

    select
        {{ columns | join(', ') }},
        split_part(address, '/', 1) as host,
        case when address like '%/' then substr(address, 1, length(address) - 1) else address end as host_and_path,
        query,
        cast(null as string) as set_aside_reason
    from halves
{%- endmacro %}

{# A path with `.` and `..` resolved. It may start with two slashes. #}
{% macro without_dot_segments(path) -%}
    {%- set step -%}
        case segment
            when '.' then so_far
            when '..' then {{ trailcast.replace_all('so_far', '/[^/]*\\z', '') }}
            else so_far || '/' || segment
        end
    {%- endset -%}
    {{ trailcast.fold_text(trailcast.split_text(path, '/'), 'so_far', 'segment', step) }}
{%- endmacro %}

{#
    A query less its empty and tracking parameters. `names` and `ambiguous_names` are texts such as `&gclid&utm_*&`, where
    `utm_*` is every name that starts `utm_`. An ambiguous one goes only when its value is a word.
#}
{% macro kept_query(query, names, ambiguous_names) -%}
    {%- set name = "lower(split_part(part, '=', 1))" -%}
    {%- set is_kept -%}
        case
            when part = '' or contains({{ names }}, '&' || {{ name }} || '&') then false
            when contains({{ name }}, '_') and contains({{ names }}, '&' || split_part({{ name }}, '_', 1) || '_*&')
                then false
            when contains({{ ambiguous_names }}, '&' || {{ name }} || '&')
                then not {{ trailcast.matches('part', '^[^=]*=[A-Za-z_.-]*\\z') }}
            else true
        end
    {%- endset -%}
    {{ trailcast.join_text(trailcast.list_where(trailcast.split_text(query, '&'), 'part', is_kept), '&') }}
{%- endmacro %}

{# What starts an item's id where it stands in for a URL. #}
{% macro item_mark() %}{{ return('item-id:') }}{% endmacro %}
