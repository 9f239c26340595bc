{#
    One row per split, tested user and topic they reached: its `actual` share of their test visits, and its mean
    predicted share in a column for each model. Both divergences follow from these topics, so no others are listed.
#}
{% macro predicted_shares(profiles, moves, origins, marginals, study) -%}
    {%- set cohorts = trailcast.topic_cohorts() -%}
with tested_topics as (
    select * from {{ profiles }}
),

reached as (
    select
        {%- for cohort in cohorts %}
        {{ trailcast.marginal_probability(cohort ~ '_marginals.share', 'study.topics') }} as marginal_{{ cohort }},
        {%- endfor %}
        profiles.split_id,
        profiles.user_key,
        profiles.topic_id,
        profiles.actual,
        study.topics
    from tested_topics as profiles
    {{ trailcast.join_pools('profiles', marginals, 'marginals', {
        'training_id': 'profiles.training_id', 'topic_id': 'profiles.topic_id',
    }) }}
    cross join {{ study }} as study
    where profiles.actual > 0
)

select
    departed.split_id,
    departed.user_key,
    reached.topic_id,
    {%- for cohort in cohorts %}
    {%- set rows = [cohort ~ '_moves', cohort ~ '_origins', 'reached.marginal_' ~ cohort] %}
    max(reached.marginal_{{ cohort }}) as marginal_{{ cohort }},
    sum((departed.short_share + departed.long_share) * {{ trailcast.chain_probability('markov', *rows) }})
        as markov_{{ cohort }},
    sum(
        departed.short_share * {{ trailcast.chain_probability('short', *rows) }}
        + departed.long_share * {{ trailcast.chain_probability('long', *rows) }}
    ) as timed_markov_{{ cohort }},
    {%- endfor %}
    sum(
        departed.short_share * {{ trailcast.blended_by_gap('short', 'reached.marginal_population', 'reached.topics') }}
        + departed.long_share * {{ trailcast.blended_by_gap('long', 'reached.marginal_population', 'reached.topics') }}
    ) as blended_all,
    -- Smoothed as the marginal model is, or one new topic would make its KL infinite.
    {{ trailcast.marginal_probability(
        'sum(case when departed.topic_id = reached.topic_id then departed.short_share + departed.long_share end)',
        'max(reached.topics)'
    ) }} as repeat_last_none,
    max(reached.actual) as actual
from tested_topics as departed
{{ trailcast.join_pools('departed', origins, 'origins', {
    'training_id': 'departed.training_id', 'from_topic_id': 'departed.topic_id',
}) }}
-- Every user reached a topic. After an inner join DuckDB expects few rows, and would hold them all in memory.
left join reached on departed.split_id = reached.split_id and departed.user_key = reached.user_key
{{ trailcast.join_pools('departed', moves, 'moves', {
    'training_id': 'departed.training_id', 'from_topic_id': 'departed.topic_id', 'to_topic_id': 'reached.topic_id',
}) }}
group by departed.split_id, departed.user_key, reached.topic_id
{%- endmacro %}

{# The `meta` of a model sliced by the topic study's users. #}
{% macro topic_user_slices() %}
    {{ return({'slice_model': 'int_topic_steps', 'slice_key': 'user_key', 'slice_rows_per_gb': 100000}) }}
{% endmacro %}

{# One row per split and (model, cohort) in `models`, with the divergences of its predicted shares, and its users. #}
{% macro topic_divergences(shares, models) -%}
with by_split as (
    select
        {%- for model in models %}
        {{ trailcast.mean_kl('actual', model | join('_')) }} as {{ model | join('_') }}_kl,
        {{ trailcast.mean_js('actual', model | join('_')) }} as {{ model | join('_') }}_js,
        {%- endfor %}
        sum(actual) as users,
        split_id
    from {{ shares }}
    group by split_id
)

{% for model, cohort in models -%}
select
    split_id, '{{ model }}' as model, '{{ cohort }}' as cohort, users,
    {{ model }}_{{ cohort }}_kl as kl, {{ model }}_{{ cohort }}_js as js
from by_split
{{ 'union all' if not loop.last }}
{% endfor %}
{%- endmacro %}
