-- One row per slice of users, split, model and cohort: its users, and the sums of their divergences, in bits.
-- A topic that a user never reached adds nothing to KL, and half its predicted share to JS, so it needs no row.
{{ config(
    materialized='sliced',
    meta={
        'slice_model': 'int_user_transitions', 'slice_key': 'user_key', 'slice_rows_per_gb': 100000,
        'joins_as_written': true,
    }
) }}

with shares as (
    select * from {{ ref('int_pool_shares') }}
    union all
    select * from {{ ref('int_added_shares') }}
)

select
    split_id,
    model,
    cohort,
    -- Each user's actual shares add up to 1.
    sum(actual) as users,
    sum(actual * ln(actual / predicted)) / ln(2) as kl,
    sum(
        (actual * ln(2 * actual / (actual + predicted)) + predicted * ln(2 * predicted / (actual + predicted))) / ln(2)
        + actual - predicted
    ) / 2 as js
from shares
group by split_id, model, cohort
