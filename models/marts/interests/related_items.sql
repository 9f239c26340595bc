-- One row per item and rank: the ten to show beside it.
with ranked as (
    select
        *,
        row_number() over (partition by item_number order by round(score, 9) desc, related_number asc) as rank
    from {{ ref('int_related_scores') }}
    where cut_id = 0
    qualify rank <= 10
)

select
    items.page,
    cast(ranked.rank as bigint) as rank,
    related.page as related_page,
    {{ in_millionths('ranked.score') }} / 1e6 as score,
    ranked.main_source,
    related.title as related_title
from ranked
inner join {{ ref('int_items') }} as items on ranked.item_number = items.item_number
inner join {{ ref('int_items') }} as related on ranked.related_number = related.item_number
