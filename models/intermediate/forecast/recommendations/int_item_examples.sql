-- One row per ended forecast, user who went on to visit something new, and candidate item, with its share of that.
{{ config(materialized='table') }}

with users as (
    select distinct
        cut_id,
        horizon_id,
        user_key
    from {{ ref('int_new_visits') }}
)

select
    candidates.cut_id,
    candidates.horizon_id,
    candidates.user_key,
    candidates.item_number,
    cast(candidates.trend as float) as trend,
    cast(candidates.trend_by_interest as float) as trend_by_interest,
    cast(candidates.trend_by_history as float) as trend_by_history,
    coalesce(visits.share, 0) as target
from {{ ref('int_item_features') }} as candidates
inner join users
    on
        candidates.cut_id = users.cut_id
        and candidates.horizon_id = users.horizon_id
        and candidates.user_key = users.user_key
left join {{ ref('int_new_visits') }} as visits
    on
        candidates.cut_id = visits.cut_id
        and candidates.horizon_id = visits.horizon_id
        and candidates.user_key = visits.user_key
        and candidates.item_number = visits.item_number
where candidates.cut_id > 0
