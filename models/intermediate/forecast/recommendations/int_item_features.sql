-- One row per forecast, user and candidate item, with three guesses at its share of the user's first visits.
with candidates as (
    select
        candidates.*,
        items.place,
        users.depth,
        coalesce(own.historic, 0) as interest
    from {{ ref('int_item_candidates') }} as candidates
    left join {{ ref('int_item_places') }} as items
        on candidates.cut_id = items.cut_id and candidates.item_number = items.item_number
    left join {{ ref('int_item_seekers') }} as users
        on
            candidates.cut_id = users.cut_id
            and candidates.user_key = users.user_key
            and {{ in_slice('users.user_key') }}
    left join {{ ref('int_own_features') }} as own
        on
            candidates.cut_id = own.cut_id
            and candidates.user_key = own.user_key
            and items.label_id = own.label_id
            and {{ in_slice('own.user_key') }}
)

select
    candidates.cut_id,
    items.horizon_id,
    candidates.user_key,
    candidates.item_number,
    candidates.place,
    candidates.depth,
    items.trend,
    items.share_of_label * candidates.interest as trend_by_interest,
    items.trend * candidates.lift as trend_by_history
from candidates
left join {{ ref('int_item_trends') }} as items
    on candidates.cut_id = items.cut_id and candidates.item_number = items.item_number
