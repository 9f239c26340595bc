-- One row per scored cut, rival, user and label they had viewed, with the count that the rival ranks it by.
-- `popular` has no rows: it knows nothing of the user.
{{ config(materialized='table') }}

with counts as (
    select
        users.cut_id,
        days.user_key,
        days.label_id,
        sum(days.views) as views,
        sum(days.week_views * power(0.5, (days.days_before - users.cut_id) / 7)) as week_views
    from {{ ref('int_label_days') }} as days
    inner join {{ ref('int_cut_users') }} as users on days.user_key = users.user_key
    where
        days.days_before >= users.cut_id
        and days.label_id is not null
        and users.cut_id in (
            select cuts.cut_id from {{ ref('int_cut_horizons') }} as cuts
            where cuts.is_scored
        )
    group by users.cut_id, days.user_key, days.label_id
)

select
    counts.cut_id,
    rivals.model,
    counts.user_key,
    counts.label_id,
    cast(case when rivals.model = 'own_frequency' then counts.views else counts.week_views end as float) as score
from counts
cross join (values ('own_frequency'), ('own_recency')) as rivals (model)
