-- One row per page-view row that repeats another.
select
    tied.source_file,
    users.user_id,
    {{ from_micros('tied.viewed_micros') }} as viewed_at,
    tied.url,
    tied.page_id
from {{ ref('int_tied_rows') }} as tied
inner join {{ ref('int_users') }} as users on tied.user_key = users.user_key
where tied.is_duplicate
