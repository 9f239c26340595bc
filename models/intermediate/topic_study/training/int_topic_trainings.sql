-- One row per training and period in it. The last training is the whole log, which has no period.
{{ config(materialized='table') }}

with periods as (
    select
        training_id,
        {{ each_number('train_from', 'train_to') }} as period
    from {{ ref('int_topic_splits') }}
)

select distinct
    training_id,
    cast(period as integer) as period,
    false as is_whole_log
from periods
union all
select
    coalesce(max(training_id), 0) + 1 as training_id,
    null as period,
    true as is_whole_log
from periods
having {{ builds_extras() }}
