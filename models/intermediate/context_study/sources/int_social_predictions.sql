-- One row per context trail and label depth that the social source covers: the history of the other study users who
-- viewed the terminal page. A unit is that page or, with `context_unit: site`, its host. All its viewers' histories are
-- pooled once, and each trail then takes its own user's out.
{{ config(
    materialized='sliced',
    meta={'slice_model': 'int_trail_units', 'slice_key': 'place_by_unit', 'slice_rows_per_gb': 4500}
) }}

-- Most units lie in one slice, and are pooled once. A page on which very many trails end is spread over several.
with sliced_trails as (
    select * from {{ ref('int_trail_units') }}
    where {{ in_slice('place_by_unit') }}
),

viewers as (
    select * from {{ ref('int_page_viewers') }}
    where unit_id in (select sliced_trails.unit_id from sliced_trails)
),

-- Joining one list for each viewer is much quicker than joining a row for each of their labels. An entry is a label
-- and its count in one integer.
histories as (
    select
        user_key,
        array_agg({{ to_entry('label_id', 'count') }}) as entries
    from {{ ref('int_history_counts') }}
    -- Listing everyone for every slice would cost the square of the users.
    where user_key in (select viewers.user_key from viewers)
    group by user_key
),

viewers_histories as (
    select
        viewers.unit_id,
        histories.entries
    from viewers
    inner join histories on viewers.user_key = histories.user_key
),

pool_counts as (
    select
        unit_id,
        {{ entry_label('entry') }} as label_id,
        {{ sum_counts(entry_count('entry')) }} as count
    from ({{ list_rows('viewers_histories', ['unit_id'], {'entry': 'entries'}) }}) as viewed
    group by all
),

-- A trail's user is in the pool only if they too viewed the unit in history.
own_counts as (
    select
        trails.trail_id,
        trails.unit_id,
        counts.label_id,
        counts.count
    from sliced_trails as trails
    inner join viewers on trails.unit_id = viewers.unit_id and trails.user_key = viewers.user_key
    inner join {{ ref('int_history_counts') }} as counts on trails.user_key = counts.user_key
)

-- For each trail and label depth: the pool's counts less its own, as `label_ids` and `counts`, greatest first.
select *
from ({{ pool_less_own('sliced_trails', 'pool_counts', 'own_counts', ref('int_label_cuts')) }}) as predictions
