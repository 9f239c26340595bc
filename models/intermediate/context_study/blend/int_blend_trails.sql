-- One row per context trail, with its user's fold. The study's own folds would not do, because they share users.
{{ config(materialized='table') }}

{%- set user_folds = 5 %}

-- Trails are numbered in the order of their users' hashes, so this deals users out at random.
with numbered as (
    {{ with_ordered_id(ref('int_context_trails'), ['first_trail_id'], 'user_number') }}
)

select
    trail_id,
    user_key,
    (user_number - 1) % {{ user_folds }} + 1 as user_fold
from numbered
