-- One row per split, model and cohort: its users, and the mean of their divergences, in bits.
-- A topic that a user never reached adds nothing to KL, and half its predicted share to JS, so it needs no row.
-- DuckDB expects far too few pairs of topics, and would hold those in memory in place of the pools' small tables.
{{ config(
    materialized='sliced',
    meta=training_slices(),
    pre_hook="{% do trailcast.do_without('disabled_optimizers', 'build_side_probe_side') %}",
    post_hook="{% do trailcast.do_with('disabled_optimizers', 'build_side_probe_side') %}"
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
    cast(round(sum(actual)) as bigint) as users,
    greatest(0, sum(actual * ln(actual / predicted)) / ln(2) / sum(actual)) as kl,
    greatest(0, sum(
        (actual * ln(2 * actual / (actual + predicted)) + predicted * ln(2 * predicted / (actual + predicted))) / ln(2)
        + actual - predicted
    ) / 2 / sum(actual)) as js
from shares
group by split_id, model, cohort
