{# `comparisons` has (kind, model_a_id, model_b_id, horizon_id, variant_id, measure). #}

{#
    The rows of `scores` for each pair to compare, as `a` and `b`, matched on `unit`.
    The outer join keeps DuckDB from matching every model with every other first.
#}
{% macro paired_rows(comparisons, scores, unit) -%}
    (select distinct model_a_id, model_b_id, horizon_id, variant_id from {{ comparisons }}) as pairs
    inner join {{ scores }} as a
        on pairs.model_a_id = a.model_id and pairs.horizon_id = a.horizon_id and pairs.variant_id = a.variant_id
    left join {{ scores }} as b
        on pairs.model_b_id = b.model_id and a.horizon_id = b.horizon_id and a.variant_id = b.variant_id
        and a.{{ unit }} = b.{{ unit }}
{%- endmacro %}

{# One row per pair and user: the mean of each measure's difference over the trails that both models cover. #}
{% macro covered_differences(comparisons, trail_scores) -%}
    select
        pairs.model_a_id, pairs.model_b_id, pairs.horizon_id, pairs.variant_id
        {%- for measure in trailcast.measures() %},
        sum(a.{{ measure }} - b.{{ measure }}) / count(b.trail_id) as {{ measure }}
        {%- endfor %}
    from {{ trailcast.paired_rows(comparisons, trail_scores, 'trail_id') }}
    group by pairs.model_a_id, pairs.model_b_id, pairs.horizon_id, pairs.variant_id, a.user_key
    having count(b.trail_id) > 0
{%- endmacro %}

{#
    One row per comparison and population that has users: how many, and the mean and standard deviation of their
    mean differences. `covered` holds covered_differences.
#}
{% macro paired_differences(comparisons, covered, user_scores) -%}
    {%- set keys = 'pairs.model_a_id, pairs.model_b_id, pairs.horizon_id, pairs.variant_id' -%}
    with user_differences as (
        select
            {{ keys }},
            {%- for measure in trailcast.measures() %}
            (a.{{ measure }} - b.{{ measure }}) / a.trails as {{ measure }},
            {%- endfor %}
            false as is_covered
        from {{ trailcast.paired_rows(comparisons, user_scores, 'user_key') }}
        union all
        select {{ keys }}, {{ trailcast.measures() | join(', ') }}, true from {{ covered }} as pairs
    ),

    moments as (
        select
            {{ keys }},
            is_covered,
            {%- for measure in trailcast.measures() %}
            avg({{ measure }}) as mean_{{ measure }},
            stddev_samp({{ measure }}) as deviation_{{ measure }},
            {%- endfor %}
            count(*) as users
        from user_differences as pairs
        group by {{ keys }}, is_covered
    ),

    differences as (
        select
            measures.*,
            case when is_covered then 'covered' else 'all' end as population,
            users,
            {{ trailcast.pick_measure('mean_') }} as mean_difference,
            {{ trailcast.pick_measure('deviation_') }} as standard_deviation
        from moments
        inner join {{ comparisons }} as measures
            on moments.model_a_id = measures.model_a_id and moments.model_b_id = measures.model_b_id
            and moments.horizon_id = measures.horizon_id and moments.variant_id = measures.variant_id
    )

    select
        *,
        case when standard_deviation >= 1e-12 then standard_deviation / sqrt(users) end as standard_error
    from differences
{%- endmacro %}

{#
    The tests as marts show them, with Holm's correction. `t_tests` is paired_differences with `p_value` and
    `t_critical`; `names` has (model_id, model).
#}
{% macro corrected_tests(t_tests, names) -%}
    {%- set family = 'partition by kind, variant_id, horizon_id, measure, population' -%}
    with stepped as (
        select
            *,
            p_value * (count(p_value) over ({{ family }}) - rank() over ({{ family }} order by p_value nulls last) + 1)
                as scaled_p
        from {{ t_tests }}
    )

    select
        tests.kind,
        a.model as model_a,
        b.model as model_b,
        horizons.horizon,
        variants.label_depth,
        variants.frequency_filter,
        tests.measure,
        tests.population,
        tests.users,
        tests.mean_difference,
        tests.mean_difference / tests.standard_error as t_statistic,
        tests.p_value,
        case when tests.p_value is not null then least(1, tests.holm_p) end as p_holm,
        tests.mean_difference - tests.t_critical * tests.standard_error as ci_low,
        tests.mean_difference + tests.t_critical * tests.standard_error as ci_high
    from (select *, max(scaled_p) over ({{ family }} order by p_value nulls last) as holm_p from stepped) as tests
    inner join {{ names }} as a on tests.model_a_id = a.model_id
    inner join {{ names }} as b on tests.model_b_id = b.model_id
    inner join {{ ref('int_horizons') }} as horizons on tests.horizon_id = horizons.horizon_id
    inner join {{ ref('int_variants') }} as variants on tests.variant_id = variants.variant_id
{%- endmacro %}
