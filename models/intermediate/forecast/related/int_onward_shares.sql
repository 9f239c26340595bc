-- One row per cut, anchor and item that came next in some trail: its share of what came next, counted in three ways.
with pairs as (
    select
        anchors.cut_id,
        moves.item_number,
        moves.next_number,
        sum(moves.moves) as moves,
        sum(case when moves.days_before = anchors.cut_id then moves.latest_moves else 0 end) as latest_moves
    from {{ ref('int_item_moves') }} as moves
    inner join {{ ref('int_related_anchors') }} as anchors on moves.item_number = anchors.item_number
    where moves.days_before >= anchors.cut_id
    group by anchors.cut_id, moves.item_number, moves.next_number
),

arrivals as (
    select
        cuts.cut_id,
        moves.next_number,
        sum(moves.moves) as moves
    from {{ ref('int_item_moves') }} as moves
    inner join {{ ref('int_forecast_cuts') }} as cuts on moves.days_before >= cuts.cut_id
    group by cuts.cut_id, moves.next_number
),

-- Old counts overrate an item that has had its day, so they are also scaled to its trend.
weighed as (
    select
        pairs.*,
        items.trend * pairs.moves / (arrivals.moves + 10) as by_trend
    from pairs
    inner join {{ ref('int_day_trends') }} as items
        on pairs.cut_id = items.cut_id and pairs.next_number = items.item_number
    inner join arrivals on pairs.cut_id = arrivals.cut_id and pairs.next_number = arrivals.next_number
)

select
    cut_id,
    item_number,
    next_number as related_number,
    moves / (sum(moves) over of_anchor + 5) as onward,
    latest_moves / (sum(latest_moves) over of_anchor + 5) as onward_today,
    by_trend / (sum(by_trend) over of_anchor + 1e-12) * sum(moves) over of_anchor / (sum(moves) over of_anchor + 10)
        as onward_by_trend
from weighed
window of_anchor as (partition by cut_id, item_number)
