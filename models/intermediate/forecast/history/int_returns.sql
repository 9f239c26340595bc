-- One row per ended forecast and user who came back within its horizon.
{{ config(materialized='table') }}

select
    cut_id,
    horizon_id,
    user_key,
    count(label_id) as labels
from {{ ref('int_outcomes') }}
group by cut_id, horizon_id, user_key
