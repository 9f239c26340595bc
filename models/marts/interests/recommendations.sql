-- One row per known user, horizon and recommended site, or page when the log is of one site.
{{ config(
    materialized='sliced', meta={'slice_model': 'int_known_users', 'slice_key': 'user_key', 'slice_rows_per_gb': 32000}
) }}

with weights as (
    {{ weights_as_columns(ref('int_item_weights'), ['cut_id', 'horizon_id'], item_features()) }}
),

users as (
    select * from {{ ref('int_known_users') }}
    where {{ in_slice('user_key') }}
),

lists as (
    select
        candidates.user_key,
        candidates.horizon_id,
        {{ ranked_entries(
            'candidates.item_number', 'round(1e9 * ' ~ weighted_sum(item_features(), 'candidates', 'weights') ~ ')', 10
        ) }} as entries
    from {{ ref('int_item_candidates') }} as candidates
    left join weights on candidates.cut_id = weights.cut_id and candidates.horizon_id = weights.horizon_id
    where candidates.cut_id = 0 and {{ in_slice('candidates.user_key') }}
    group by candidates.user_key, candidates.horizon_id
),

named_lists as (
    select
        users.user_id,
        horizons.horizon,
        lists.entries
    from lists
    inner join users on lists.user_key = users.user_key
    inner join {{ ref('int_horizons') }} as horizons on lists.horizon_id = horizons.horizon_id
),

picks as (
    {{ list_rows('named_lists', ['user_id', 'horizon'], {'entry': 'entries'}, 'rank') }}
),

interests as (
    select * from {{ ref('user_interests') }}
    where user_id in (select users.user_id from users)
)

select
    picks.user_id,
    picks.horizon,
    cast(picks.rank as bigint) as rank,
    items.page,
    labels.label,
    interests.rank as interest_rank
from picks
left join {{ ref('int_items') }} as items on {{ entry_label('picks.entry') }} = items.item_number
left join {{ ref('int_labels') }} as labels on items.label_id = labels.label_id
left join interests
    on picks.user_id = interests.user_id and picks.horizon = interests.horizon and labels.label = interests.label
