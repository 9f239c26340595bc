-- One row per cut and item: its trend over all horizons, and its places among all items and in its label.
{{ config(materialized='table') }}

with items as (
    select
        cut_id,
        item_number,
        label_id,
        avg(trend) as trend,
        round(max(trend), 12) as highest_trend
    from {{ ref('int_item_trends') }}
    group by cut_id, item_number, label_id
)

select
    cut_id,
    item_number,
    label_id,
    trend,
    cast(row_number() over (partition by cut_id order by highest_trend desc, item_number asc) as integer) as place,
    cast(row_number() over (partition by cut_id, label_id order by highest_trend desc, item_number asc) as integer)
        as place_in_label
from items
