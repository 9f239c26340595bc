-- One row per cut, anchor and item clicked for the same queries: its share of the clicks of those searchers.
-- An undated click may be from after a cut, so it counts only at `as_of`.
with clicks as (
    select
        cuts.cut_id,
        clicks.query_id,
        items.item_number,
        count(*) as clicks
    from {{ ref('int_query_clicks') }} as clicks
    inner join {{ ref('int_page_items') }} as items on clicks.page_id = items.page_id
    cross join {{ ref('int_forecast_cuts') }} as cuts
    where coalesce(clicks.clicked_micros <= cuts.cut_micros, cuts.cut_id = 0)
    group by cuts.cut_id, clicks.query_id, items.item_number
),

shares as (
    select
        *,
        clicks / (sum(clicks) over (partition by cut_id, item_number) + 2) as share_of_item,
        clicks / sum(clicks) over (partition by cut_id, query_id) as share_of_query,
        row_number() over (partition by cut_id, query_id order by clicks desc, item_number asc) as place
    from clicks
)

select
    shares.cut_id,
    shares.item_number,
    others.item_number as related_number,
    sum(shares.share_of_item * others.share_of_query) as task
from shares
inner join {{ ref('int_related_anchors') }} as anchors
    on shares.cut_id = anchors.cut_id and shares.item_number = anchors.item_number
inner join shares as others on shares.cut_id = others.cut_id and shares.query_id = others.query_id
where others.place <= 10
group by shares.cut_id, shares.item_number, others.item_number
