-- One row per model, cohort, split and gap class that has test visits.
{{ config(tags=['published']) }}

select
    model,
    cohort,
    train_from,
    train_to,
    test_period,
    case when is_short then 'short' else 'long' end as gap,
    {{ accuracy_measures() }}
from {{ ref('int_paper_outcomes') }}
group by model, cohort, train_from, train_to, test_period, is_short
