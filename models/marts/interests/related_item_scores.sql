-- One row per model and measure: how well the ten shown beside an item foretold the next view of a trail.
with next_views as (
    select * from {{ ref('int_next_views') }}
    where is_scored
),

models as (
    select model from (values ('blend'), ('trending'), ('next_counts')) as models (model)
),

ranked as (
    select
        pairs.cut_id,
        pairs.item_number,
        pairs.related_number,
        models.model,
        row_number() over (
            partition by pairs.cut_id, pairs.item_number, models.model
            order by
                round(case models.model
                    when 'blend' then pairs.score
                    when 'next_counts' then pairs.onward
                    else 0
                end, 9) desc,
                round(pairs.trend, 12) desc,
                pairs.related_number asc
        ) as rank
    from {{ ref('int_related_scores') }} as pairs
    cross join models
    where pairs.cut_id in (select next_views.cut_id from next_views)
    qualify rank <= 10
)

select
    models.model,
    measures.measure,
    sum(next_views.moves * case
        when ranked.rank is null then 0
        when measures.measure = 'ndcg_at_10' then 1 / log2(ranked.rank + 1)
        else 1
    end) / sum(next_views.moves) as score,
    cast(sum(next_views.moves) as bigint) as moves
from next_views
cross join models
cross join (values ('ndcg_at_10'), ('hit_rate_at_10')) as measures (measure)
left join ranked
    on
        next_views.cut_id = ranked.cut_id
        and next_views.item_number = ranked.item_number
        and next_views.next_number = ranked.related_number
        and models.model = ranked.model
group by models.model, measures.measure
