-- One row per ended cut, item that could be recommended then, and item that came next within the horizon.
{{ config(materialized='table') }}

with counted as (
    select
        cuts.cut_id,
        cuts.horizon_id,
        cuts.is_scored,
        moves.item_number,
        moves.next_number,
        sum(moves.moves) as moves
    from {{ ref('int_item_moves') }} as moves
    inner join {{ ref('int_day_trends') }} as items on moves.item_number = items.item_number
    inner join {{ ref('int_cut_horizons') }} as cuts
        on items.cut_id = cuts.cut_id and items.horizon_id = cuts.horizon_id
    where cuts.cut_id - moves.days_before between 1 and cuts.span_days
    group by cuts.cut_id, cuts.horizon_id, cuts.is_scored, moves.item_number, moves.next_number
)

select
    *,
    sum(moves) over (partition by cut_id, item_number) as item_moves
from counted
