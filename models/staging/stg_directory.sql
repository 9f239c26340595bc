-- One row per row of the directory input, with the reason when it is set aside.
select
    url,
    {{ with_slashes('category') }} as category,
    cast(source_file as string) as source_file,
    unread_text,
    case
        when problem is not null then problem
        when url is null or url = '' then 'no url'
        when {{ is_too_long('url') }} then 'url too long'
        when category is null or {{ is_blank('category') }} then 'no category'
    end as set_aside_reason
from {{ ref('base_directory') }}
