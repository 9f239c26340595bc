{# `comparisons` has (kind, model_a_id, model_b_id, horizon_id, variant_id, measure). #}

{#
    One row per pair of models, horizon, variant and population in `differences`, which has a row for each user: how
    many they are, and each measure's mean and variance. These can be pooled, so no user's row need be stored.
#}
{% macro difference_moments(differences) -%}
    select
        model_a_id, model_b_id, horizon_id, variant_id, population,
        {%- for measure in trailcast.measures() %}
        avg({{ measure }}) as mean_{{ measure }},
        var_pop({{ measure }}) as variance_{{ measure }},
        {%- endfor %}
        count(*) as users
    from {{ differences }}
    group by model_a_id, model_b_id, horizon_id, variant_id, population
{%- endmacro %}

{#
    One row per comparison and population that has users: how many, and the mean and standard error of their mean
    differences. `moments` holds the difference_moments of one or more separate sets of users.
#}
{% macro paired_differences(comparisons, moments) -%}
    {%- set test = 'kind, model_a_id, model_b_id, horizon_id, variant_id, measure, population' -%}
    with parts as (
        select
            measures.*,
            moments.population,
            moments.users,
            {{ trailcast.pick_measure('mean_') }} as mean,
            {{ trailcast.pick_measure('variance_') }} as variance
        from {{ moments }} as moments
        inner join {{ comparisons }} as measures
            on moments.model_a_id = measures.model_a_id and moments.model_b_id = measures.model_b_id
            and moments.horizon_id = measures.horizon_id and moments.variant_id = measures.variant_id
    ),

    centred as (
        select *, sum(users * mean) over in_test / sum(users) over in_test as pooled_mean
        from parts
        window in_test as (partition by {{ test }})
    ),

    pooled as (
        select
            {{ test }},
            cast(sum(users) as bigint) as users,
            max(pooled_mean) as mean_difference,
            sqrt(sum(users * (variance + power(mean - pooled_mean, 2))) / nullif(sum(users) - 1, 0)) as standard_deviation
        from centred
        group by {{ test }}
    )

    select
        *,
        case when standard_deviation >= 1e-12 then standard_deviation / sqrt(users) end as standard_error
    from pooled
{%- endmacro %}

{# The rows of paired_differences that have `p_value` and `t_critical`, plus Holm's correction and the interval. #}
{% macro corrected_tests(t_tests, family=['kind', 'variant_id', 'horizon_id', 'measure', 'population']) -%}
    {%- set family = 'partition by ' ~ family | join(', ') -%}
    with stepped as (
        select
            *,
            p_value * (count(p_value) over ({{ family }}) - rank() over ({{ family }} order by p_value nulls last) + 1)
                as scaled_p
        from {{ t_tests }}
    )

    select
        *,
        case when p_value is not null then least(1, max(scaled_p) over ({{ family }} order by p_value nulls last)) end
            as p_holm,
        mean_difference - t_critical * standard_error as ci_low,
        mean_difference + t_critical * standard_error as ci_high
    from stepped
{%- endmacro %}
