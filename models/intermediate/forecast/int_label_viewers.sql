-- One row per horizon and label: the viewers to expect among the users for whom it is a candidate, and among the rest.
-- Those are taken to discover it at the rate forecast for the labels that are new to a user and are candidates.
{{ config(materialized='table') }}

with listed as (
    select
        chances.horizon_id,
        chances.label_id,
        labels.popular_day + labels.popular_month as appeal,
        sum(chances.probability) as viewers,
        sum(chances.return_chance) as returns,
        sum((1 - chances.has_viewed) * chances.return_chance) as new_returns,
        sum((1 - chances.has_viewed) * chances.probability) as new_viewers
    from {{ ref('int_label_chances') }} as chances
    inner join {{ ref('int_label_features') }} as labels
        on chances.cut_id = labels.cut_id and chances.label_id = labels.label_id
    where chances.cut_id = 0
    group by chances.horizon_id, chances.label_id, labels.popular_day + labels.popular_month
),

everyone as (
    select
        horizon_id,
        sum(return_chance) as returns
    from {{ ref('int_return_chances') }}
    where cut_id = 0
    group by horizon_id
)

select
    listed.horizon_id,
    listed.label_id,
    listed.viewers as listed_viewers,
    greatest(everyone.returns - listed.returns, 0) * listed.appeal * coalesce(
        sum(listed.new_viewers) over in_horizon / nullif(sum(listed.new_returns * listed.appeal) over in_horizon, 0), 0
    ) as unlisted_viewers
from listed
inner join everyone on listed.horizon_id = everyone.horizon_id
window in_horizon as (partition by listed.horizon_id)
