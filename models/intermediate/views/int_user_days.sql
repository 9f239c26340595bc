-- One row per user and day with a view.
{{ config(materialized='table') }}

select
    user_key,
    {{ day_number('viewed_micros') }} as day_number,
    count(*) as events,
    min(viewed_micros) as first_micros,
    max(viewed_micros) as last_micros
from {{ ref('int_views') }}
group by 1, 2
