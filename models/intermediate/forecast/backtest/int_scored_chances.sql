-- One row per scored forecast, user and label that its audience would have listed, and whether they viewed it.
{{ config(materialized='table') }}

select
    chances.cut_id,
    chances.horizon_id,
    chances.user_key,
    chances.label_id,
    {{ in_millionths('chances.probability') }} / 1e6 as probability,
    case when outcomes.label_id is null then 0 else 1 end as viewed
from {{ ref('int_label_chances') }} as chances
inner join {{ ref('int_cut_horizons') }} as cuts
    on chances.cut_id = cuts.cut_id and chances.horizon_id = cuts.horizon_id
left join {{ ref('int_outcomes') }} as outcomes
    on
        chances.cut_id = outcomes.cut_id
        and chances.horizon_id = outcomes.horizon_id
        and chances.user_key = outcomes.user_key
        and chances.label_id = outcomes.label_id
where
    chances.cut_id > 0
    and cuts.is_scored
    and {{ in_millionths('chances.probability') }} / 1e6 >= {{ setting('min_probability') }}
