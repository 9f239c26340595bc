-- One row per context trail, horizon and label depth: the future's labels by views, then earliest view, then label.
{{ config(materialized='table') }}

with counts as (
    select * from {{ ref('int_future_counts') }}
),

by_depth as (
    select
        trail_id,
        horizon_id,
        {{ full_depth() }} as cut_depth,
        label_id,
        views,
        first_delay_micros
    from counts
    union all
    select
        counts.trail_id,
        counts.horizon_id,
        cuts.cut_depth,
        cuts.cut_label_id as label_id,
        cast(sum(counts.views) as bigint) as views,
        min(counts.first_delay_micros) as first_delay_micros
    from counts
    inner join {{ ref('int_label_cuts') }} as cuts on counts.label_id = cuts.label_id
    where cuts.is_scored
    group by counts.trail_id, counts.horizon_id, cuts.cut_depth, cuts.cut_label_id
),

ranked as (
    select
        *,
        row_number() over (
            partition by trail_id, horizon_id, cut_depth order by views desc, first_delay_micros asc, label_id asc
        ) as rank
    from by_depth
)

select
    trail_id,
    horizon_id,
    cut_depth,
    {{ labels_in_order('label_id', '-rank') }} as label_ids,
    {{ greatest_first('views') }} as views,
    cast(count(*) as integer) as labels,
    cast(count(case when views >= {{ setting('min_label_count') }} then 1 end) as integer) as frequent_labels,
    sum(case when rank <= 10 then views / log2(rank + 1) end) as ideal_gain,
    sum(case when rank <= 10 and views >= {{ setting('min_label_count') }} then views / log2(rank + 1) end)
        as frequent_ideal_gain
from ranked
group by trail_id, horizon_id, cut_depth
