-- One row per distinct input row that was set aside. Those unwanted or outside the window have one row per file.
with set_aside as (
    select
        input_name,
        source_file,
        reason,
        user_id,
        occurred_at,
        url,
        detail,
        1 as row_count
    from {{ ref('int_input_rows') }}
    where reason is not null
    union all
    select
        'page_views' as input_name,
        source_file,
        'duplicate' as reason,
        user_id,
        viewed_at as occurred_at,
        url,
        null as detail,
        1 as row_count
    from {{ ref('int_duplicate_rows') }}
    union all
    select
        'page_views' as input_name,
        source_file,
        reason,
        null as user_id,
        null as occurred_at,
        null as url,
        null as detail,
        row_count
    from {{ ref('stg_skipped_files') }}
),

marked as (
    select
        *,
        reason not in {{ text_list(unwanted_reasons() + window_reasons()) }} as is_listed
    from set_aside
)

select
    input_name,
    source_file,
    reason,
    case when is_listed then user_id end as user_id,
    case when is_listed then occurred_at end as occurred_at,
    case when is_listed then left({{ replace_all('url', '^' ~ item_mark(), '') }}, 2000) end as url,
    case when is_listed then left(detail, 2000) end as detail,
    cast(sum(row_count) as bigint) as row_count
from marked
group by 1, 2, 3, 4, 5, 6, 7
