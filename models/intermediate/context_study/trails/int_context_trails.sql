-- One row per context trail: a repeatable sample of each user's eligible candidates, dealt into equal folds.
{{ config(materialized='table') }}

{%- set folds = setting('folds') %}

with eligible as (
    select
        candidates.*,
        {{ text_literal(setting('seed')) }} || '|' || users.user_id as seeded_user,
        urls.page
    from {{ ref('int_candidates') }} as candidates
    inner join {{ ref('int_candidate_checks') }} as checks on candidates.candidate_id = checks.candidate_id
    inner join {{ ref('int_users') }} as users on candidates.user_key = users.user_key
    inner join {{ ref('int_normalised_urls') }} as urls on candidates.page_id = urls.url_id
    where checks.is_eligible
),

drawn as (
    select
        *,
        row_number() over (
            partition by user_key
            order by
                md5(seeded_user || '|' || cast({{ divide_whole('viewed_micros', 1000) }} as string) || '|' || page),
                window_key,
                position
        ) as draw
    from eligible
),

kept as (
    select
        *,
        md5(seeded_user) as user_hash
    from drawn
    where draw <= {{ folds }}
),

numbered as (
    {{ with_ordered_id('kept', ['user_hash', 'draw'], 'trail_number') }}
),

whole_folds as (
    select count(*) - count(*) % {{ folds }} as trails from kept
)

select
    numbered.trail_number - 1 as trail_id,
    numbered.trail_number - numbered.draw as first_trail_id,
    (numbered.trail_number - 1) % {{ folds }} + 1 as fold,
    numbered.user_key,
    numbered.window_key,
    numbered.position,
    numbered.viewed_micros,
    numbered.page_id,
    numbered.label_id,
    numbered.page
from numbered
cross join whole_folds
where numbered.trail_number <= whole_folds.trails
