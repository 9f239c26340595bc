{# The six measures of the topic study. #}

{# Outcomes, with whether the predicted topic is among the visit's, and how many topics the visit has. #}
{% macro judged_outcomes(outcomes, sets) -%}
    select
        outcomes.*,
        max(sets.topic_count) as topic_count,
        max(case when sets.topic_id = outcomes.predicted_topic_id then 1 else 0 end) as hit
    from {{ outcomes }} as outcomes
    inner join {{ sets }} as sets on outcomes.to_set_id = sets.topic_set_id
    group by all
{%- endmacro %}

{# Aggregates over judged outcomes. #}
{% macro accuracy_measures() -%}
    cast(sum(visits) as bigint) as visits,
    cast(sum(visits * hit) as double) / sum(visits) as precision,
    cast(sum(visits * hit) as double) / sum(visits * topic_count) as recall,
    cast(2 * sum(visits * hit) as double) / sum(visits * (1 + topic_count)) as f1,
    sum(cast(visits * hit as double) / topic_count) / sum(visits) as overlap
{%- endmacro %}

{#
    Aggregates over a row per user and topic they visited: the mean over users of each divergence, in bits.
    A user's `actual` sums to 1, so its sum counts users. Topics not visited add nothing to KL,
    and half their predicted mass to JS.
#}
{% macro mean_kl(actual, predicted) -%}
    greatest(0, sum({{ actual }} * ln({{ actual }} / {{ predicted }})) / ln(2) / sum({{ actual }}))
{%- endmacro %}

{% macro mean_js(actual, predicted) -%}
    {%- set middle = '((' ~ actual ~ ' + ' ~ predicted ~ ') / 2)' -%}
    greatest(0, sum(
        ({{ actual }} * ln({{ actual }} / {{ middle }}) + {{ predicted }} * ln({{ predicted }} / {{ middle }})) / ln(2)
        + {{ actual }} - {{ predicted }}
    ) / 2 / sum({{ actual }}))
{%- endmacro %}

{# One row per `keys` with test visits, with all six measures. #}
{% macro topic_scores(outcomes, divergences, sets, keys) -%}
    select accuracy.*, divergences.kl, divergences.js
    from (
        select {{ keys | join(', ') }}, {{ trailcast.accuracy_measures() }}
        from ({{ trailcast.judged_outcomes(outcomes, sets) }}) as judged
        group by {{ keys | join(', ') }}
    ) as accuracy
    inner join (
        select {{ keys | join(', ') }}, sum(users * kl) / sum(users) as kl, sum(users * js) / sum(users) as js
        from {{ divergences }}
        group by {{ keys | join(', ') }}
    ) as divergences
        on {% for key in keys %}{{ ' and ' if not loop.first }}accuracy.{{ key }} = divergences.{{ key }}{% endfor %}
{%- endmacro %}

{# Aggregates over the rows of topic_model_scores: F1, in a column for each cohort. #}
{% macro f1_by_cohort() -%}
    {%- for cohort in trailcast.topic_cohorts() -%}
        max(case when cohort = '{{ cohort }}' then f1 end) as {{ cohort }}_f1{{ ', ' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}
