-- One row per scope, model, cohort and split that has test visits.
{{ config(tags=['published'], pre_hook="{% do trailcast.require_extras() %}") }}

select
    scope,
    model,
    cohort,
    train_from,
    train_to,
    test_period,
    users,
    visits,
    users < 30 or visits < 1000 as is_thin,
    precision,
    recall,
    f1,
    overlap,
    kl,
    js
from {{ ref('int_topic_scores') }}
