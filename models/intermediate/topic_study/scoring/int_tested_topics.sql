-- One row per split, tested user and topic: the shares of their transitions that left it after a short and a long gap,
-- and the `actual` share that reached it.
{{ config(materialized='table') }}

with ends as (
    select
        tested.*,
        sets.topic_id,
        tested.visits * sets.share as leaving,
        0 as reaching
    from {{ ref('int_tested_transitions') }} as tested
    inner join {{ ref('int_topic_sets') }} as sets on tested.from_set_id = sets.topic_set_id
    union all
    select
        tested.*,
        sets.topic_id,
        0 as leaving,
        tested.visits * sets.share as reaching
    from {{ ref('int_tested_transitions') }} as tested
    inner join {{ ref('int_topic_sets') }} as sets on tested.to_set_id = sets.topic_set_id
)

select
    split_id,
    training_id,
    user_key,
    topic_id,
    sum(case when is_short then leaving else 0 end) / sum(sum(reaching)) over by_user as short_share,
    sum(case when is_short then 0 else leaving end) / sum(sum(reaching)) over by_user as long_share,
    sum(reaching) / sum(sum(reaching)) over by_user as actual
from ends
group by split_id, training_id, user_key, topic_id
window by_user as (partition by split_id, user_key)
