-- One row per horizon, measure, model and user. A model's score is the sum of its totals over the sum of the cases.
select
    measure,
    horizon_id,
    model,
    user_key,
    sum(total) as total,
    cast(sum(cases) as bigint) as cases,
    cast(sum(covered_cases) as bigint) as covered_cases
from {{ ref('int_cut_user_scores') }}
group by measure, horizon_id, model, user_key
