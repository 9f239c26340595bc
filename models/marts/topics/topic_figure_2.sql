-- One row per amount of training, for the Markov model tested on the last period: the paper's Figure 2.
{{ config(tags=['published']) }}

select
    scores.train_to as training_periods,
    scores.test_period,
    max(scores.visits) as visits,
    max(case when scores.cohort = 'individual' then scores.f1 end) as individual_f1,
    max(case when scores.cohort = 'group' then scores.f1 end) as group_f1,
    max(case when scores.cohort = 'population' then scores.f1 end) as population_f1
from {{ ref('topic_model_scores') }} as scores
inner join {{ ref('int_topic_calendar') }} as calendar on scores.test_period = calendar.periods
where scores.model = 'markov' and scores.train_from = 1 and scores.train_to < scores.test_period
group by scores.train_to, scores.test_period
order by training_periods
