-- One row per scored forecast, model and user in an audience: their part in `average_precision`, summed over labels.
{{ config(materialized='table') }}

with known as (
    select
        cut_id,
        count(*) as users
    from {{ ref('int_cut_users') }}
    group by cut_id
),

-- Users who tie share the last of their places, and all who were not listed tie at the end.
placed as (
    select
        audiences.*,
        case when audiences.score is null then known.users else count(*) over from_top end as place,
        sum(audiences.viewed) over from_top as viewers_so_far
    from {{ ref('int_backtest_audiences') }} as audiences
    inner join known on audiences.cut_id = known.cut_id
    window from_top as (
        partition by audiences.cut_id, audiences.horizon_id, audiences.model, audiences.label_id
        order by audiences.score desc nulls last
    )
),

precisions as (
    select
        *,
        viewed * viewers_so_far / place as own_precision,
        case when score is null then 0 else viewed / place end as leverage
    from placed
),

-- A user also raises or lowers the precision of each viewer listed below them. These effects cancel in the score,
-- but without them its error, and so every test, would be too bold.
parts as (
    select
        *,
        own_precision + viewed * sum(leverage) over from_bottom - sum(leverage * own_precision) over from_bottom as part
    from precisions
    window from_bottom as (partition by cut_id, horizon_id, model, label_id order by score asc nulls first)
)

select
    cut_id,
    horizon_id,
    model,
    user_key,
    sum(part) as total,
    cast(sum(viewed) as bigint) as cases,
    count(case when viewed = 1 then score end) as covered_cases
from parts
group by cut_id, horizon_id, model, user_key
