-- One row per context trail and label depth that the historic source covers: the user's own views in history.
{{ config(materialized='table') }}

with counts as (
    select * from {{ ref('int_history_counts') }}
    where user_key in (select trails.user_key from {{ ref('int_context_trails') }} as trails)
),

-- The counts, summed again at each label depth and ranked.
lists as (
    {{ entries_by_depth('counts', ['user_key'], ref('int_label_cuts')) }}
),

predictions as (
    {{ as_predictions('lists', 'user_key') }}
)

select
    trails.trail_id,
    predictions.cut_depth,
    predictions.label_ids,
    predictions.counts
from {{ ref('int_context_trails') }} as trails
inner join predictions on trails.user_key = predictions.user_key
order by trails.trail_id
