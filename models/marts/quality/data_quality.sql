-- One row per input, outcome and reason: rows read, kept and set aside, then the kept views by how they were labelled.
{{ config(tags=['published']) }}

with staged_rows as (
    {%- for name in input_names() %}
        select
            '{{ name }}' as input_name,
            count(*) as row_count
        from {{ ref('stg_' ~ name) }}
        {{ 'union all' if not loop.last }}
    {%- endfor %}
    union all
    select
        'page_views' as input_name,
        row_count
    from {{ ref('stg_skipped_files') }}
),

read_rows as (
    select
        input_name,
        sum(row_count) as row_count
    from staged_rows
    group by input_name
),

kept_rows as (
    select
        'page_views' as input_name,
        count(*) as row_count
    from {{ ref('int_views') }}
    union all
    select
        input_name,
        count(*) as row_count
    from {{ ref('int_input_rows') }}
    where input_name != 'page_views' and reason is null
    group by input_name
),

outcomes as (
    select
        input_name,
        1 as step,
        'read' as outcome,
        cast(null as string) as reason,
        row_count
    from read_rows
    union all
    select
        read_rows.input_name,
        2 as step,
        'kept' as outcome,
        null as reason,
        coalesce(kept_rows.row_count, 0) as row_count
    from read_rows
    left join kept_rows on read_rows.input_name = kept_rows.input_name
    union all
    select
        input_name,
        3 as step,
        'set aside' as outcome,
        reason,
        sum(row_count) as row_count
    from {{ ref('set_aside_rows') }}
    group by input_name, reason
    union all
    select
        'page_views' as input_name,
        4 as step,
        'stray' as outcome,
        'far from the rest of the log' as reason,
        sum(views) as row_count
    from {{ ref('int_log_days') }}
    where is_stray
    having count(*) > 0
    union all
    select
        'page_views' as input_name,
        4 as step,
        'crawler' as outcome,
        'more views in a day than a person makes' as reason,
        sum(views) as row_count
    from {{ ref('int_user_activity') }}
    where is_crawler
    having count(*) > 0
    union all
    select
        'page_views' as input_name,
        4 + step as step,
        'label coverage' as outcome,
        method as reason,
        views as row_count
    from {{ ref('label_coverage') }}
)

select
    outcomes.input_name,
    outcomes.outcome,
    outcomes.reason,
    cast(outcomes.row_count as bigint) as row_count,
    cast(outcomes.row_count as double) / nullif(
        case when outcomes.outcome = 'label coverage' then kept_rows.row_count else read_rows.row_count end, 0
    ) as share
from outcomes
inner join read_rows on outcomes.input_name = read_rows.input_name
left join kept_rows on outcomes.input_name = kept_rows.input_name
order by outcomes.input_name, outcomes.step, outcomes.reason
