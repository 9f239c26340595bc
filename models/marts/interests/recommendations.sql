-- One row per known user, horizon and recommended item.
{{ config(
    materialized='sliced', meta={'slice_model': 'int_known_users', 'slice_key': 'user_key', 'slice_rows_per_gb': 16000}
) }}

with weights as (
    {{ weights_as_columns(ref('int_item_weights'), ['cut_id', 'horizon_id'], item_features()) }}
),

parts as (
    select
        items.user_key,
        items.horizon_id,
        items.item_number,
        items.place,
        items.depth,
        weights.trend as trend_weight,
        items.trend * weights.trend as from_trend,
        items.trend_by_interest * weights.trend_by_interest as from_interest,
        items.trend_by_history * weights.trend_by_history as from_history
    from {{ ref('int_item_features') }} as items
    left join weights on items.cut_id = weights.cut_id and items.horizon_id = weights.horizon_id
    where items.cut_id = 0
),

-- An item that scores less than the user's trending ones do by trend alone need not be sorted.
scored as (
    select
        parts.user_key,
        parts.horizon_id,
        parts.item_number,
        {{ in_millionths('(parts.from_trend + parts.from_interest + parts.from_history)') }} as millionths,
        case
            when parts.from_trend >= greatest(parts.from_interest, parts.from_history) then 'trending'
            when parts.from_interest >= parts.from_history then 'interest'
            else 'history'
        end as main_source
    from parts
    left join {{ ref('int_item_trends') }} as bars
        on bars.cut_id = 0 and parts.horizon_id = bars.horizon_id and parts.depth = bars.place
    where
        parts.place <= parts.depth
        or parts.from_trend + parts.from_interest + parts.from_history > parts.trend_weight * bars.trend
),

ranked as (
    select
        *,
        row_number() over (partition by user_key, horizon_id order by millionths desc, item_number asc) as rank
    from scored
    qualify rank <= 10
),

users as (
    select * from {{ ref('int_known_users') }}
    where {{ in_slice('user_key') }}
),

interests as (
    select * from {{ ref('user_interests') }}
    where user_id in (select users.user_id from users)
)

select
    users.user_id,
    horizons.horizon,
    cast(ranked.rank as bigint) as rank,
    items.page,
    items.label,
    interests.rank as interest_rank,
    ranked.millionths / 1e6 as score,
    ranked.main_source,
    items.title
from ranked
left join users on ranked.user_key = users.user_key
left join {{ ref('int_horizons') }} as horizons on ranked.horizon_id = horizons.horizon_id
left join {{ ref('int_items') }} as items on ranked.item_number = items.item_number
left join interests
    on users.user_id = interests.user_id and horizons.horizon = interests.horizon and items.label = interests.label
