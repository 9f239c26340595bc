-- One row per label and rank: the twenty items that most will turn to in the coming day. A null label means all.
with lists as (
    select
        item_number,
        trend,
        place as rank,
        false as is_by_label
    from {{ ref('int_day_trends') }}
    where cut_id = 0 and place <= 20
    union all
    select
        item_number,
        trend,
        place_in_label as rank,
        true as is_by_label
    from {{ ref('int_day_trends') }}
    where cut_id = 0 and place_in_label <= 20 and label_id is not null
)

select
    case when lists.is_by_label then items.label end as label,
    cast(lists.rank as bigint) as rank,
    items.page,
    {{ in_millionths('lists.trend') }} / 1e6 as score,
    items.title
from lists
inner join {{ ref('int_items') }} as items on lists.item_number = items.item_number
