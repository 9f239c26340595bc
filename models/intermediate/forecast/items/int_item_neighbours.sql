-- One row per cut, item and one of ten neighbours: items that its readers turn to more than others do.
-- `lift` times the neighbour's trend is the extra share of their first visits that it gets.
{{ config(
    materialized='sliced', meta={'slice_model': 'int_forecast_cuts', 'slice_key': 'cut_id', 'slice_rows_per_gb': 2}
) }}
{%- set most_pairs = 12000000 %}

-- The latest readers know the fresh items, and a fixed number of pairs bounds the cost.
with panel as (
    select * from {{ ref('int_item_readers') }}
    where {{ in_slice('cut_id') }}
    qualify sum(power(least(items, {{ remembered_items() }}), 2)) over (
        partition by cut_id order by last_micros desc, user_key asc rows unbounded preceding
    ) <= {{ most_pairs }}
),

visits as (
    select
        panel.cut_id,
        visits.user_key,
        visits.item_number
    from panel
    inner join {{ ref('int_first_visits') }} as visits on panel.user_key = visits.user_key
    where panel.items - visits.visit_number between 0 and {{ remembered_items() }} - 1
),

readers as (
    select
        cut_id,
        item_number,
        count(*) as readers
    from visits
    group by cut_id, item_number
),

-- An item far below the leader reaches no top ten, whoever has read it.
contenders as (
    select * from {{ ref('int_item_places') }}
    qualify round(500 * trend / nullif(max(trend) over (partition by cut_id), 0), 6) >= 1
),

pairs as (
    select
        visits.cut_id,
        visits.item_number,
        others.item_number as neighbour_number,
        count(*) as readers
    from visits as others
    inner join contenders on others.cut_id = contenders.cut_id and others.item_number = contenders.item_number
    inner join visits on others.cut_id = visits.cut_id and others.user_key = visits.user_key
    where visits.item_number != others.item_number
    group by visits.cut_id, visits.item_number, others.item_number
),

-- Squaring favours a few close neighbours over many loose ones.
weighed as (
    select
        pairs.cut_id,
        pairs.item_number,
        pairs.neighbour_number,
        contenders.trend,
        contenders.trend * power(pairs.readers / (readers.readers + 10), 2) as weight
    from pairs
    left join contenders on pairs.cut_id = contenders.cut_id and pairs.neighbour_number = contenders.item_number
    left join readers on pairs.cut_id = readers.cut_id and pairs.neighbour_number = readers.item_number
),

totals as (
    select
        cut_id,
        item_number,
        sum(weight) as weight
    from weighed
    group by cut_id, item_number
),

-- Half of the trend is taken off, since everyone is offered that anyway.
closest as (
    select
        weighed.*,
        weighed.weight / totals.weight - 0.5 * weighed.trend as extra_share
    from weighed
    left join totals on weighed.cut_id = totals.cut_id and weighed.item_number = totals.item_number
    where weighed.weight / totals.weight - 0.5 * weighed.trend >= 0.005
    qualify row_number() over (
        partition by weighed.cut_id, weighed.item_number
        order by round(extra_share, 9) desc, weighed.neighbour_number asc
    ) <= 10
)

select
    closest.cut_id,
    closest.item_number,
    closest.neighbour_number,
    closest.extra_share / closest.trend * readers.readers / (readers.readers + 10) as lift
from closest
inner join readers on closest.cut_id = readers.cut_id and closest.item_number = readers.item_number
