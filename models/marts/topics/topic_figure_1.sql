-- One row per model and test period, trained on period 1: the paper's Figure 1. Period 1 shows overfitting.
{{ config(tags=['published']) }}

select
    model,
    test_period,
    max(visits) as visits,
    max(case when cohort = 'individual' then f1 end) as individual_f1,
    max(case when cohort = 'group' then f1 end) as group_f1,
    max(case when cohort = 'population' then f1 end) as population_f1
from {{ ref('topic_model_scores') }}
where train_to = 1 and test_period <= 2
group by model, test_period
order by test_period desc, model asc
