{#
    All that weighted least squares needs to know of its examples. The sums of two sets of examples add up.

    `examples` has the `keys`, a column for each of the `features`, a `target` and an `importance`. The result has one
    row per keys, `feature` and `other_feature`, with:
    - product: the sum of importance * feature * other_feature;
    - target_product: the sum of importance * feature * target.
#}
{% macro sums_of_products(examples, keys, features) -%}
    {%- set names, other_names, products, target_products = [], [], [], [] -%}
    {%- for feature in features -%}
        {%- for other in features -%}
            {%- do names.append("'" ~ feature ~ "'") -%}
            {%- do other_names.append("'" ~ other ~ "'") -%}
            {%- do products.append([feature, other] | sort | join('_by_')) -%}
            {%- do target_products.append(feature ~ '_by_target') -%}
        {%- endfor -%}
    {%- endfor -%}
    with sums as (
        select
            {%- for feature in features %}
            {%- for other in features if feature <= other %}
            sum(importance * {{ feature }} * {{ other }}) as {{ feature }}_by_{{ other }},
            {%- endfor %}
            sum(importance * {{ feature }} * target) as {{ feature }}_by_target,
            {%- endfor %}
            {{ keys | join(', ') }}
        from {{ examples }}
        group by {{ keys | join(', ') }}
    )

    {{ trailcast.list_rows('sums', keys, {
        'feature': trailcast.list_of(names),
        'other_feature': trailcast.list_of(other_names),
        'product': trailcast.list_of(products),
        'target_product': trailcast.list_of(target_products),
    }) }}
{%- endmacro %}
