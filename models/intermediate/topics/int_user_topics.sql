-- One row per user and topic they visited in the whole log, withheld pages aside, with its weight.
select
    steps.user_key,
    sets.topic_id,
    sum(steps.visits * sets.share) as weight
from {{ ref('int_user_steps') }} as steps
inner join {{ ref('int_topic_sets') }} as sets on steps.to_set_id = sets.topic_set_id
group by steps.user_key, sets.topic_id
