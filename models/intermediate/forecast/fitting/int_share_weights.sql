-- One row per forecast and feature: its weight in a label's share, fitted on the cuts before.
{{ config(materialized='table') }}

with defaults as (
    select * from {{ ref('int_default_weights') }}
    where part = 'share'
),

sums as (
    {{ pooled_sums(ref('int_share_sums'), 'defaults', ref('int_cut_horizons'), ref('int_training_cuts')) }}
),

-- What is popular changes from cut to cut, so one cut is little evidence however many users it has.
doubts as (
    select
        cut_id,
        horizon_id,
        1 / power(count(*), 2) + 10 / sum(returning_users) as doubt
    from {{ ref('int_training_cuts') }}
    where returning_users > 0
    group by cut_id, horizon_id
),

terms as (
    select
        sums.*,
        1e-9 + coalesce(doubts.doubt, 0) * max(case when sums.feature = sums.other_feature then sums.product end)
            over (partition by sums.cut_id, sums.horizon_id, sums.feature) as pull,
        -- A trace of every feature stays, to order the labels that the others leave level.
        sums.prior_weight / 100 as least_weight
    from sums
    left join doubts on sums.cut_id = doubts.cut_id and sums.horizon_id = doubts.horizon_id
)

select * from ({{ least_squares('terms', ['cut_id', 'horizon_id']) }}) as weights
