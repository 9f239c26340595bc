-- One row per cut and item, with its trend for the horizon nearest to a day: lists for strangers last until tomorrow.
{{ config(materialized='table') }}

with nearest as (
    select horizon_id
    from {{ ref('int_horizons') }}
    order by abs(ln(length_micros / {{ micros(days=1) }})), horizon_id
    limit 1
)

select
    items.*,
    row_number() over (
        partition by items.cut_id, items.label_id order by round(items.trend, 12) desc, items.item_number asc
    ) as place_in_label
from {{ ref('int_item_trends') }} as items
inner join nearest on items.horizon_id = nearest.horizon_id
