-- One row per row of the catalog input, with the reason when it is set aside.
with spelt as (
    select
        *,
        -- Product feeds write `in_stock`, `in stock` or schema.org's `https://schema.org/InStock`.
        {{ replace_all("lower(coalesce(is_available, ''))", '^.*schema\\.org/|[\\s_-]|\\.0+\\z', '') }} as availability
    from {{ ref('base_catalog') }}
),

judged as (
    select
        *,
        case
            when availability in ('', 'true', 't', 'yes', 'y', '1', 'available', 'instock', 'preorder', 'backorder')
                then true
            when
                availability in ('false', 'f', 'no', 'n', '0', 'unavailable', 'outofstock', 'soldout', 'discontinued')
                then false
        end as is_offered
    from spelt
)

select
    url,
    published_at,
    is_offered as is_available,
    nullif({{ trim_space('title') }}, '') as title,
    cast(source_file as string) as source_file,
    coalesce(unread_text, unread_time, case when is_offered is null then availability end) as unread_text,
    case
        when problem is not null then problem
        when url is null or url = '' then 'no url'
        when {{ is_too_long('url') }} then 'url too long'
        when is_offered is null then 'unreadable availability'
        else {{ time_problem('published_at') }}
    end as set_aside_reason
from judged
