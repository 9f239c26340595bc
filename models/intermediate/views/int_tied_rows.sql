-- One row per page-view row on a public page that shares its user and time with another.
-- Only these can be duplicates, or need a sequence and the text of their pages to sort them.
{{ config(materialized='table') }}

select
    windows.user_key,
    windows.window_key,
    {{ to_micros('tied.viewed_at') }} as viewed_micros,
    urls.page_id,
    tied.source_file,
    tied.url,
    cast(dense_rank() over (
        partition by windows.user_key, tied.viewed_at order by tied.sequence, urls.page, windows.window_key
    ) as integer) as tie_rank,
    -- Of equal rows, the one in the first file is kept.
    row_number() over (
        partition by windows.window_key, tied.viewed_at, tied.sequence, urls.page_id
        order by tied.source_file nulls first, tied.url
    ) > 1 as is_duplicate
from {{ ref('int_simultaneous_rows') }} as tied
inner join {{ ref('int_urls') }} as urls on tied.url = urls.url
inner join {{ ref('int_windows') }} as windows on tied.user_id = windows.user_id and tied.window_id = windows.window_id
where urls.set_aside_reason is null
