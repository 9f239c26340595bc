-- One row per slice of users, pair of models to test, horizon, variant and population: the mean and variance of the
-- users' mean differences.
{{ config(materialized='sliced', meta=trail_slices()) }}

with trail_scores as (
    select * from {{ ref('int_trail_scores') }}
    where {{ in_slice('trail_id') }}
),

truths as (
    select * from {{ ref('int_variant_truths') }}
    where {{ in_slice('trail_id') }}
),

-- Each measure summed over a user's `trails`, with a row of zeros where a model covers none of them.
user_scores as (
    {{ user_scores('trail_scores', 'truths', ref('int_model_variants')) }}
),

pairs as (
    select distinct
        model_a_id,
        model_b_id,
        horizon_id,
        variant_id
    from {{ ref('int_comparisons') }}
),

-- One row per user and pair: the mean of a less b, over all their trails and then over those that both cover.
-- The outer joins keep DuckDB from matching every model with every other first.
differences as (
    select
        pairs.*,
        {%- for measure in measures() %}
            (a.{{ measure }} - b.{{ measure }}) / a.trails as {{ measure }},
        {%- endfor %}
        'all' as population
    from pairs
    inner join user_scores as a
        on pairs.model_a_id = a.model_id and pairs.horizon_id = a.horizon_id and pairs.variant_id = a.variant_id
    left join user_scores as b
        on
            pairs.model_b_id = b.model_id and a.user_key = b.user_key
            and a.horizon_id = b.horizon_id and a.variant_id = b.variant_id
    union all
    select
        pairs.*,
        {%- for measure in measures() %}
            sum(a.{{ measure }} - b.{{ measure }}) / count(b.trail_id) as {{ measure }},
        {%- endfor %}
        'covered' as population
    from pairs
    inner join trail_scores as a
        on pairs.model_a_id = a.model_id and pairs.horizon_id = a.horizon_id and pairs.variant_id = a.variant_id
    left join trail_scores as b
        on
            pairs.model_b_id = b.model_id and a.trail_id = b.trail_id
            and a.horizon_id = b.horizon_id and a.variant_id = b.variant_id
    group by pairs.model_a_id, pairs.model_b_id, pairs.horizon_id, pairs.variant_id, a.user_key
    having count(b.trail_id) > 0
)

-- These can be pooled across slices, so no user's row is stored.
{{ difference_moments('differences') }}
