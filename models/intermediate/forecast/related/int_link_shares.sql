-- One row per cut, anchor and item linked with it: its share of those, by trend. A link in counts a quarter of one out.
-- An undated link may be from after a cut, so it counts only at `as_of`.
with links as (
    select distinct
        cuts.cut_id,
        sources.item_number as source_number,
        targets.item_number as target_number
    from {{ ref('int_page_links') }} as links
    inner join {{ ref('int_page_items') }} as sources on links.source_page_id = sources.page_id
    inner join {{ ref('int_page_items') }} as targets on links.target_page_id = targets.page_id
    cross join {{ ref('int_forecast_cuts') }} as cuts
    where coalesce(links.seen_micros <= cuts.cut_micros, cuts.cut_id = 0)
),

both_ways as (
    select
        cut_id,
        source_number as item_number,
        target_number as related_number,
        1 as worth
    from links
    union all
    select
        cut_id,
        target_number as item_number,
        source_number as related_number,
        0.25 as worth
    from links
),

weighed as (
    select
        both_ways.cut_id,
        both_ways.item_number,
        both_ways.related_number,
        sum(both_ways.worth * sqrt(items.trend)) as weight
    from both_ways
    inner join {{ ref('int_day_trends') }} as items
        on both_ways.cut_id = items.cut_id and both_ways.related_number = items.item_number
    where both_ways.item_number != both_ways.related_number
    group by both_ways.cut_id, both_ways.item_number, both_ways.related_number
)

select
    cut_id,
    item_number,
    related_number,
    weight / (sum(weight) over (partition by cut_id, item_number) + 1e-12) as collection
from weighed
