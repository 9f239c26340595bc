-- One row per model of the paper, cohort and split that has test visits.
{{ config(tags=['papers', 'published']) }}

select
    model,
    cohort,
    train_from,
    train_to,
    test_period,
    visits,
    precision,
    recall,
    f1,
    overlap,
    kl,
    js
from {{ ref('int_topic_scores') }}
where scope = 'all' and model not in ('repeat_last', 'blended')
