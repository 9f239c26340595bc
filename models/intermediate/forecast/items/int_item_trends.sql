-- One row per forecast and item: its expected share of everyone's first visits, and of those in its label.
{{ config(materialized='table') }}

with weights as (
    {{ weights_as_columns(ref('int_trend_weights'), ['cut_id', 'horizon_id'], trend_features()) }}
),

trends as (
    select
        items.cut_id,
        weights.horizon_id,
        items.item_number,
        items.label_id,
        {{ weighted_sum(trend_features(), 'items', 'weights') }} as trend
    from {{ ref('int_item_popularity') }} as items
    inner join weights on items.cut_id = weights.cut_id
)

select
    *,
    -- The constant keeps the one item of a label that nobody reads now from taking all of that label's share.
    trend / (sum(trend) over (partition by cut_id, horizon_id, label_id) + 0.02) as share_of_label,
    cast(row_number() over (
        partition by cut_id, horizon_id order by round(trend, 12) desc, item_number asc
    ) as integer) as place
from trends
