-- One row per scored forecast and tenth of the pairs of user and label that it listed, from the least likely.
{{ config(materialized='table') }}

with banded as (
    select
        *,
        ntile(10) over (partition by cut_id, horizon_id order by probability, user_key, label_id) as band
    from {{ ref('int_scored_chances') }}
)

select
    cut_id,
    horizon_id,
    band,
    min(probability) as lowest_probability,
    max(probability) as highest_probability,
    count(*) as pairs,
    sum(probability) as expected_viewers,
    cast(sum(viewed) as bigint) as actual_viewers
from banded
group by cut_id, horizon_id, band
