{#
    One row per cut, horizon, part and pair of its features: the sums of products of the cuts it learns from, added up.
    A cut with none to learn from has zeros. `defaults` holds the rows of int_default_weights for the parts to fit.
#}
{% macro pooled_sums(sums, defaults, cut_horizons, training_cuts) -%}
    with pooled as (
        select
            training.cut_id, training.horizon_id, sums.part, sums.feature, sums.other_feature,
            sum(training.importance * sums.product) as product,
            sum(training.importance * sums.target_product) as target_product
        from {{ training_cuts }} as training
        inner join {{ sums }} as sums on training.training_cut_id = sums.cut_id and training.horizon_id = sums.horizon_id
        group by training.cut_id, training.horizon_id, sums.part, sums.feature, sums.other_feature
    )

    select
        cuts.cut_id, cuts.horizon_id, own.part, own.feature,
        other.feature as other_feature,
        own.weight as prior_weight,
        coalesce(pooled.product, 0) as product,
        coalesce(pooled.target_product, 0) as target_product
    from {{ cut_horizons }} as cuts
    inner join {{ defaults }} as own on cuts.horizon_id = own.horizon_id
    inner join {{ defaults }} as other on own.horizon_id = other.horizon_id and own.part = other.part
    left join pooled
        on
            cuts.cut_id = pooled.cut_id and cuts.horizon_id = pooled.horizon_id and own.part = pooled.part
            and own.feature = pooled.feature and other.feature = pooled.other_feature
{%- endmacro %}
