{% macro chance_of(log_odds) %}(1 / (1 + exp(-({{ log_odds }})))){% endmacro %}
{% macro log_odds_of(chance) %}ln(({{ chance }}) / (1 - ({{ chance }}))){% endmacro %}

{#
    Turns a logistic regression into least squares: one step of Newton's method, from the default weights.
    `examples` has the `keys`, an `outcome` of 0 or 1 and its `default_log_odds`. The result adds the `target` and
    `importance` that sums_of_products needs.

    One step is enough only from nearby, so the defaults are first shifted to the rate seen under the same keys.
#}
{% macro newton_step(examples, keys) -%}
    with shifts as (
        select
            {{ keys | join(', ') }},
            {{ trailcast.log_odds_of('(cast(sum(outcome) as double) + 0.5) / (count(*) + 1)') }}
            - {{ trailcast.log_odds_of('(sum(' ~ trailcast.chance_of('default_log_odds') ~ ') + 0.5) / (count(*) + 1)') }}
                as shift
        from {{ examples }}
        group by {{ keys | join(', ') }}
    ),

    -- Beyond these bounds a chance would round to 0 or 1.
    shifted as (
        select given.*, least(greatest(given.default_log_odds + shifts.shift, -20), 20) as log_odds
        from {{ examples }} as given
        inner join shifts using ({{ keys | join(', ') }})
    ),

    guessed as (
        select *, {{ trailcast.chance_of('log_odds') }} as chance from shifted
    )

    select
        *,
        chance * (1 - chance) as importance,
        log_odds + (outcome - chance) / (chance * (1 - chance)) as target
    from guessed
{%- endmacro %}
