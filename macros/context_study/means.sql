{#
    These take `trail_scores`, which has a row only where a model covers a trail; `truths`, the rows of
    int_variant_truths to score; and `models` (model_id, variant_id), every model to report. A trail that a model does
    not cover scores 0.
#}

{# One row per user, horizon, variant and model, with the user's trails and the sum of each measure. #}
{% macro user_scores(trail_scores, truths, models) -%}
    with users as (
        select user_key, horizon_id, variant_id, count(*) as trails
        from {{ truths }}
        group by user_key, horizon_id, variant_id
    ),

    sums as (
        select
            user_key, horizon_id, variant_id, model_id,
            {%- for measure in trailcast.measures() %}
            cast(sum({{ measure }}) as double) as {{ measure }},
            {%- endfor %}
            count(*) as covered_trails
        from {{ trail_scores }}
        group by user_key, horizon_id, variant_id, model_id
    )

    select
        users.user_key, users.horizon_id, users.variant_id, models.model_id, users.trails,
        {%- for measure in trailcast.measures() %}
        coalesce(sums.{{ measure }}, 0) as {{ measure }},
        {%- endfor %}
        coalesce(sums.covered_trails, 0) as covered_trails
    from users
    inner join {{ models }} as models on users.variant_id = models.variant_id
    left join sums
        on users.user_key = sums.user_key and users.horizon_id = sums.horizon_id
        and users.variant_id = sums.variant_id and models.model_id = sums.model_id
{%- endmacro %}

{# One row per model, variant, horizon and measure: the means, coverage and the standard error by user. #}
{% macro mean_scores(user_scores) -%}
    with by_user as (
        select * from {{ user_scores }}
    ),

    totals as (
        select
            model_id, variant_id, horizon_id,
            {%- for measure in trailcast.measures() %}
            sum({{ measure }}) / sum(trails) as mean_{{ measure }},
            {%- endfor %}
            cast(sum(trails) as bigint) as trails,
            cast(sum(covered_trails) as bigint) as covered_trails,
            count(*) as users
        from by_user
        group by model_id, variant_id, horizon_id
    ),

    residuals as (
        select
            model_id, variant_id, horizon_id
            {%- for measure in trailcast.measures() %},
            sum(power(users.{{ measure }} - users.trails * totals.mean_{{ measure }}, 2)) as squares_{{ measure }}
            {%- endfor %}
        from by_user as users
        inner join totals using (model_id, variant_id, horizon_id)
        group by model_id, variant_id, horizon_id
    )

    select
        model_id, variant_id, horizon_id, measures.measure,
        {{ trailcast.pick_measure('mean_') }} as score,
        {{ trailcast.pick_measure('mean_') }} * trails / nullif(covered_trails, 0) as score_when_covered,
        covered_trails / trails as coverage,
        sqrt(users / nullif(users - 1, 0) * {{ trailcast.pick_measure('squares_') }}) / trails as user_standard_error,
        trails,
        users
    from totals
    inner join residuals using (model_id, variant_id, horizon_id)
    cross join {{ trailcast.measure_rows() }}
{%- endmacro %}
