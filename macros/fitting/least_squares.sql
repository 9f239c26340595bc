{#
    The project's one solver: the weights that fit best, each pulled toward a prior and kept at or above a floor.

    `terms` has one row per keys, `feature` and `other_feature`, with `product` and `target_product` as in
    sums_of_products, and three facts about `feature`:
    - prior_weight: what its weight is without examples;
    - pull: above 0; the loss gains pull * (weight - prior_weight) squared;
    - least_weight: its floor, or null for none.
    The result has one row per keys and feature, with its `weight`.

    This is Gauss-Jordan elimination that picks its pivots, known as principal pivoting. Every weight starts held at
    its floor. A step frees the first held weight that would do better higher, or holds a free one that fell below its
    floor. When there is neither, the answer is exact. A fit is one row of lists, since Spark allows no window or
    aggregate in a recursion.
#}
{% macro least_squares(terms, keys) -%}
    {%- set fit = keys | join(', ') -%}
    {%- set at, each = trailcast.list_item, trailcast.list_map -%}
    {%- set corner = at('pivot_row', 'chosen') -%}
    {%- set own_cell, across = at(at('cells', 'i'), 'j'), at(at('cells', 'i'), 'chosen') -%}
    with recursive cells as (
        select
            *,
            cast(product + case when feature = other_feature then pull else 0 end as double) as cell,
            max(case when feature = other_feature then coalesce(least_weight, 0) end)
                over (partition by {{ fit }}, other_feature) as other_start
        from {{ terms }}
    ),

    -- `amount` is the slope of the loss along a held weight, or a free weight's height above its start.
    equations as (
        select
            {{ fit }},
            feature,
            cast(max(least_weight) as double) as least_weight,
            {{ trailcast.list_in_order('cell', 'other_feature') }} as cells,
            sum(cell * other_start) - max(target_product + pull * prior_weight) as amount
        from cells
        group by {{ fit }}, feature
    ),

    systems as (
        select
            {{ fit }},
            {{ trailcast.list_up_to('count(*)') }} as places,
            {{ trailcast.list_in_order('feature', 'feature') }} as features,
            {{ trailcast.list_in_order('least_weight', 'feature') }} as floors,
            {{ trailcast.list_in_order('false', 'feature') }} as are_free,
            {{ trailcast.list_in_order('cells', 'feature') }} as cells,
            {{ trailcast.list_in_order('amount', 'feature') }} as amounts
        from equations
        group by {{ fit }}
    ),

    steps (step, {{ fit }}, places, features, floors, are_free, cells, amounts) as (
        select 0, {{ fit }}, places, features, floors, are_free, cells, amounts from systems
        union all
        select
            step + 1, {{ fit }}, places, features, floors,
            {{ each('places', 'i', at('are_free', 'i') ~ ' != (i = chosen)') }},
            {%- set next_cell %}
                case
                    when i = chosen and j = chosen then 1 / {{ corner }}
                    when i = chosen then -{{ own_cell }} / {{ corner }}
                    when j = chosen then {{ own_cell }} / {{ corner }}
                    else {{ own_cell }} - {{ across }} * {{ at('pivot_row', 'j') }} / {{ corner }}
                end
            {%- endset %}
            {{ each('places', 'i', each('places', 'j', next_cell)) }},
            {%- set next_amount %}
                case
                    when i = chosen then -{{ at('amounts', 'i') }} / {{ corner }}
                    else {{ at('amounts', 'i') }} - {{ across }} * {{ at('amounts', 'chosen') }} / {{ corner }}
                end
            {%- endset %}
            {{ each('places', 'i', next_amount) }}
        from (
            {%- set is_misplaced %}
                case
                    when {{ at('floors', 'i') }} is null then not {{ at('are_free', 'i') }}
                    else {{ at('amounts', 'i') }} < -1e-12 * sqrt(abs({{ at(at('cells', 'i'), 'i') }}))
                end
            {%- endset %}
            select *, {{ at('cells', 'chosen') }} as pivot_row
            from (select *, {{ at(trailcast.list_where('places', 'i', is_misplaced), 1) }} as chosen from steps) as judged
        ) as pivots
        -- Spark stops a recursion at 100 steps. Twelve features seldom need 25.
        where chosen is not null and step < 95
    ),

    last_steps as (
        select * from steps
        qualify step = max(step) over (partition by {{ fit }})
    )

    select
        {{ fit }},
        feature,
        case
            when least_weight is null then amount
            when is_free then least_weight + greatest(amount, 0)
            else least_weight
        end as weight
    from ({{ trailcast.list_rows(
        'last_steps', keys, {'feature': 'features', 'least_weight': 'floors', 'is_free': 'are_free', 'amount': 'amounts'}
    ) }}) as solved
{%- endmacro %}
