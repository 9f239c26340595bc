-- One row per row of int_topic_outcomes for the paper's nine models on all transitions, with its split's periods.
select
    outcomes.*,
    splits.train_from,
    splits.train_to,
    splits.test_period
from {{ ref('int_topic_outcomes') }} as outcomes
inner join {{ ref('int_topic_splits') }} as splits on outcomes.split_id = splits.split_id
where splits.scope = 'all' and outcomes.model not in ('repeat_last', 'blended')
