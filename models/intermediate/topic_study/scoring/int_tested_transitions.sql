-- One row per split and row of int_user_transitions that it tests: those in its test period, of users it trained on.
select
    splits.split_id,
    splits.training_id,
    transitions.user_key,
    transitions.is_short,
    transitions.from_set_id,
    transitions.to_set_id,
    transitions.visits
from {{ ref('int_user_transitions') }} as transitions
inner join {{ ref('int_topic_splits') }} as splits on transitions.period = splits.test_period
inner join {{ ref('int_topic_groups') }} as trained
    on splits.training_id = trained.training_id and transitions.user_key = trained.user_key
where transitions.from_set_id is not null and (splits.scope = 'all' or transitions.is_cross_site)
