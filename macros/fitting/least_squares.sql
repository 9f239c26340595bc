{#
    The project's one solver: the weights that fit best, each pulled toward a prior and kept at or above a floor.

    `terms` has one row per keys, `feature` and `other_feature`, with `product` and `target_product` as in
    sums_of_products, and three facts about `feature`:
    - prior_weight: what its weight is without examples;
    - pull: above 0; the loss gains pull * (weight - prior_weight) squared;
    - least_weight: its floor, or null for none.
    The result has one row per keys and feature, with its `weight`.

    This is Gauss-Jordan elimination that picks its pivots, known as principal pivoting. Every weight starts held at
    its floor. A step frees a held weight that would do better higher, or holds a free one that fell below its floor.
    When there is neither, the answer is exact. That takes about as many steps as there are features.
#}
{% macro least_squares(terms, keys) -%}
    {%- set fit = keys | join(', ') -%}
    with recursive floored as (
        select
            *,
            coalesce(least_weight, 0) as start,
            max(case when feature = other_feature then coalesce(least_weight, 0) end)
                over (partition by {{ fit }}, other_feature) as other_start,
            product + case when feature = other_feature then pull else 0 end as pulled_product
        from {{ terms }}
    ),

    -- `amount` is a free weight's height above its start, or the slope of the loss along a held one.
    steps (step, {{ fit }}, feature, other_feature, start, has_floor, is_free, cell, amount) as (
        select
            0, {{ fit }}, feature, other_feature, start, least_weight is not null, false,
            cast(pulled_product as double),
            cast(
                sum(pulled_product * other_start) over (partition by {{ fit }}, feature)
                - target_product - pull * prior_weight as double
            )
        from floored
        union all
        select
            step + 1, {{ fit }}, feature, other_feature, start, has_floor, is_free != (feature = chosen),
            case
                when feature = chosen and other_feature = chosen then 1 / corner
                when feature = chosen then -cell / corner
                when other_feature = chosen then cell / corner
                else cell - in_chosen_column * in_chosen_row / corner
            end,
            case
                when feature = chosen then -amount / corner
                else amount - in_chosen_column * chosen_amount / corner
            end
        from (
            select
                *,
                max(case when feature = chosen and other_feature = chosen then cell end) over in_fit as corner,
                max(case when feature = chosen then amount end) over in_fit as chosen_amount,
                max(case when feature = chosen then cell end) over in_column as in_chosen_row,
                max(case when other_feature = chosen then cell end) over in_row as in_chosen_column
            from (
                -- Holding comes before freeing; then the step that changes the loss most; then the first by name.
                select
                    *,
                    first_value(case when is_misplaced then feature end) over (
                        partition by {{ fit }}
                        order by is_misplaced desc, is_free desc, amount * amount / nullif(cell, 0) desc, feature asc
                    ) as chosen
                from (
                    select
                        *,
                        feature = other_feature
                        and case when has_floor then amount < -1e-12 * sqrt(abs(cell)) else not is_free end
                            as is_misplaced
                    from steps
                ) as judged
            ) as picked
            where chosen is not null and step < 90
            window
                in_fit as (partition by {{ fit }}),
                in_column as (partition by {{ fit }}, other_feature),
                in_row as (partition by {{ fit }}, feature)
        ) as pivoting
    )

    select
        {{ fit }},
        feature,
        start + case when is_free and (amount > 0 or not has_floor) then amount else 0 end as weight
    from steps
    where feature = other_feature
    qualify step = max(step) over (partition by {{ fit }})
{%- endmacro %}
