{#
    One row per keys: the `mean` over all cases, and its standard error with the user as the unit.
    `user_totals` has one row per keys and user, with the `total` of that user's `cases`.
#}
{% macro mean_by_user(user_totals, keys) -%}
    {%- set group = keys | join(', ') -%}
    select
        {{ group }},
        count(*) as users,
        cast(sum(cases) as bigint) as cases,
        max(mean) as mean,
        sqrt(count(*) / nullif(count(*) - 1, 0) * sum(power(total - cases * mean, 2))) / sum(cases) as standard_error
    from (
        select *, sum(total) over (partition by {{ group }}) / sum(cases) over (partition by {{ group }}) as mean
        from {{ user_totals }}
    ) as with_means
    group by {{ group }}
{%- endmacro %}
