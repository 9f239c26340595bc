-- One row per forecast, part and feature: its weight in the log odds of coming (`return`), or of then viewing a label
-- (`view`), fitted on the cuts before.
{{ config(materialized='table') }}

with defaults as (
    select * from {{ ref('int_default_weights') }}
    where part in ('return', 'view')
),

cut_sums as (
    select * from {{ ref('int_return_sums') }}
    union all
    select * from {{ ref('int_view_sums') }}
),

sums as (
    {{ pooled_sums('cut_sums', 'defaults', ref('int_cut_horizons'), ref('int_training_cuts')) }}
),

-- A pull of 10 is about the evidence of ten returning users.
terms as (
    select
        *,
        case
            when feature = 'base_rate' then 2
            -- It is the same for all of a cut's users, so their number is no evidence about it.
            when feature = 'traffic' then 1e6
            when part = 'return' then 10
            else 30
        end as pull,
        cast(null as double) as least_weight
    from sums
)

select * from ({{ least_squares('terms', ['cut_id', 'horizon_id', 'part']) }}) as weights
