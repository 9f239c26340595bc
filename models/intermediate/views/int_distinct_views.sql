-- One row per view, with integer ids in place of text.
with urls as (
    select
        urls.url,
        urls.page_id,
        labels.usable_label_id,
        labels.is_uninformative
    from {{ ref('int_urls') }} as urls
    left join {{ ref('int_page_labels') }} as labels on urls.page_id = labels.page_id
),

-- An inner join, or a filter before it, would make DuckDB take the log for the smaller side and hold it in memory.
logged as (
    select
        windows.user_key,
        windows.window_key,
        {{ to_micros('page_views.viewed_at') }} as viewed_micros,
        case when page_views.set_aside_reason is null then urls.page_id end as page_id,
        urls.usable_label_id as label_id,
        urls.is_uninformative
    from {{ ref('stg_page_views') }} as page_views
    left join urls on page_views.url = urls.url
    inner join {{ ref('int_windows') }} as windows
        on page_views.user_id = windows.user_id and page_views.window_id = windows.window_id
)

select
    logged.*,
    1 as tie_rank
from logged
where
    logged.page_id is not null
    and not exists (
        select 1 from {{ ref('int_tied_rows') }} as tied
        where logged.user_key = tied.user_key and logged.viewed_micros = tied.viewed_micros
    )
union all
select
    tied.user_key,
    tied.window_key,
    tied.viewed_micros,
    tied.page_id,
    labels.usable_label_id as label_id,
    labels.is_uninformative,
    tied.tie_rank
from {{ ref('int_tied_rows') }} as tied
inner join {{ ref('int_page_labels') }} as labels on tied.page_id = labels.page_id
where not tied.is_duplicate
