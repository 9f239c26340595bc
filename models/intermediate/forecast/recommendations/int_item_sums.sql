-- One row per ended forecast and pair of features: what least squares needs to fit each item's share of a user's
-- first visits.
{{ config(materialized='table') }}

with cuts as (
    select
        cut_id,
        horizon_id,
        count(distinct user_key) as users,
        sum(target) / sum(trend) as scale
    from {{ ref('int_item_examples') }}
    group by cut_id, horizon_id
    having sum(target) > 0
),

examples as (
    select
        items.cut_id,
        items.horizon_id,
        'item' as part,
        cast(items.trend as double) as trend,
        cast(items.trend_by_interest as double) as trend_by_interest,
        cast(items.trend_by_history as double) as trend_by_history,
        -- Only the order matters, so each cut's visits are scaled to what the trends foretold.
        items.target / cuts.scale as target,
        1 / (0.003 + (cast(items.trend as double) + items.trend_by_interest + items.trend_by_history) / 3)
        / greatest(cuts.users, 300) as importance
    from {{ ref('int_item_examples') }} as items
    inner join cuts on items.cut_id = cuts.cut_id and items.horizon_id = cuts.horizon_id
)

select * from ({{ sums_of_products('examples', ['cut_id', 'horizon_id', 'part'], item_features()) }}) as sums
