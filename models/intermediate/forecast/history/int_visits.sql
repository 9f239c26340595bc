-- One row per visit: a user and a day on which they had a usable view.
{{ config(materialized='table') }}

select
    user_key,
    days_before,
    cast(count(label_id) as integer) as labels,
    cast(sum(views) as integer) as views,
    min(first_micros) as first_micros,
    max(last_micros) as last_micros,
    cast(sum(hour_views) as float) as hour_views,
    cast(sum(timely_views) as float) as timely_views
from {{ ref('int_label_days') }}
group by user_key, days_before
