{#
    One row per cut, horizon and feature: its weight in a mixture of shares, by non-negative least squares on the cuts
    before. `sums` holds sums_of_products for each ended forecast, and `defaults` the mixture's default weights.
#}
{% macro mixture_weights(sums, defaults, cut_horizons, training_cuts) -%}
    with pooled_terms as (
        {{ trailcast.pooled_sums(sums, defaults, cut_horizons, training_cuts) }}
    ),

    -- What is popular changes from cut to cut, so one cut is little evidence however many users it has.
    doubts as (
        select cut_id, horizon_id, 1 / power(count(*), 2) + 10 / sum(returning_users) as doubt
        from {{ training_cuts }}
        where returning_users > 0
        group by cut_id, horizon_id
    ),

    terms as (
        select
            pooled_terms.*,
            1e-15 + coalesce(doubts.doubt, 0) * max(case when feature = other_feature then product end)
                over (partition by pooled_terms.cut_id, pooled_terms.horizon_id, feature) as pull,
            -- A trace of every feature stays, to order what the others leave level.
            prior_weight / 100 as least_weight
        from pooled_terms
        left join doubts on pooled_terms.cut_id = doubts.cut_id and pooled_terms.horizon_id = doubts.horizon_id
    )

    select * from ({{ trailcast.least_squares('terms', ['cut_id', 'horizon_id']) }}) as weights
{%- endmacro %}
