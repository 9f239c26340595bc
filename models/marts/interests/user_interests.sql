-- One row per known user, horizon and label in their top ten.
{{ config(
    materialized='sliced', meta={'slice_model': 'int_known_users', 'slice_key': 'user_key', 'slice_rows_per_gb': 32000}
) }}

with ranked as (
    select
        horizon_id,
        user_key,
        label_id,
        share,
        {{ in_millionths('probability') }} as millionths,
        main_source,
        row_number() over (partition by user_key, horizon_id order by round(share, 9) desc, label_id asc) as rank
    from {{ ref('int_label_chances') }}
    where cut_id = 0 and is_contender and {{ in_slice('user_key') }}
    qualify rank <= 10
),

lists as (
    select
        totals.horizon_id,
        totals.user_key,
        totals.total,
        users.user_id,
        horizons.horizon,
        {{ from_micros('clock.as_of_micros') }} as as_of,
        {{ from_micros('users.last_micros') }} as last_seen_at
    from {{ ref('int_share_totals') }} as totals
    inner join {{ ref('int_known_users') }} as users on totals.user_key = users.user_key
    inner join {{ ref('int_horizons') }} as horizons on totals.horizon_id = horizons.horizon_id
    cross join {{ ref('int_as_of') }} as clock
    where {{ in_slice('totals.user_key') }}
)

select
    lists.user_id,
    lists.horizon,
    cast(ranked.rank as bigint) as rank,
    labels.label,
    floor(1e6 * coalesce(ranked.share / nullif(lists.total, 0), 0)) / 1e6 as share,
    ranked.millionths / 1e6 as probability,
    ranked.main_source,
    lists.as_of,
    lists.last_seen_at
from ranked
left join lists on ranked.user_key = lists.user_key and ranked.horizon_id = lists.horizon_id
left join {{ ref('int_labels') }} as labels on ranked.label_id = labels.label_id
