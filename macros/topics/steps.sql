{# From actions to counts of steps: a step is a visit, seen with the visit before it. #}

{% macro studies_topics_of(input) -%}
    {{ 'true' if trailcast.setting('topic_events') == input else 'false' }}
{%- endmacro %}

{% macro visit_order() %}partition by user_key order by acted_micros, tie_rank{% endmacro %}

{# Counts visits that carry `from_set_id`, `to_set_id` and `previous_micros`, by user, period and gap class. #}
{% macro count_steps(visits, calendar) -%}
    {%- set elapsed = 'visits.acted_micros - calendar.start_micros' -%}
    select
        visits.user_key,
        cast({{ trailcast.divide_whole(elapsed, 'calendar.period_micros') }} + 1 as integer) as period,
        visits.acted_micros - visits.previous_micros
        < {{ trailcast.micros(minutes=trailcast.setting('short_gap_minutes')) }} as is_short,
        visits.from_set_id,
        visits.to_set_id,
        count(*) as visits
    from {{ visits }} as visits
    cross join {{ calendar }} as calendar
    group by 1, 2, 3, 4, 5
{%- endmacro %}

{# Steps, once per pair of topics. A step from j topics to k gives each pair 1/(jk) of its weight. #}
{% macro topic_pairs(steps, sets) -%}
    select
        steps.*,
        from_sets.topic_id as from_topic_id,
        to_sets.topic_id as to_topic_id,
        steps.visits * from_sets.share * to_sets.share as weight
    from {{ steps }} as steps
    inner join {{ sets }} as from_sets on steps.from_set_id = from_sets.topic_set_id
    inner join {{ sets }} as to_sets on steps.to_set_id = to_sets.topic_set_id
{%- endmacro %}
