-- One row per study user and label they viewed in history.
{{ config(materialized='table') }}

select
    user_key,
    label_id,
    count(*) as count
from {{ ref('int_history_views') }}
where label_id is not null
group by user_key, label_id
