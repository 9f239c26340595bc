{#
    A pool is the users whose counts train one model: a user alone, a group or the population.
    Its key is the user's key, minus the group's topic id, or zero, so that one table can hold all three.
#}
{% macro group_key(topic_id) %}-{{ topic_id }}{% endmacro %}
{% macro population_key() %}0{% endmacro %}

{# Aggregate: the topic with the greatest weight at 9 decimals, then the first in order. #}
{% macro heaviest_topic(topic_id, weight) -%}
    max_by({{ topic_id }}, (round({{ weight }}, 9), -{{ topic_id }}))
{%- endmacro %}

{# The same for a probability. One packed integer compares much faster than a pair. #}
{% macro likeliest_topic(topic_id, probability) -%}
    {{ trailcast.entry_label('max(' ~ trailcast.to_entry(topic_id, 'round((' ~ probability ~ ') * 1e9)') ~ ')') }}
{%- endmacro %}

{% macro cohort_of(pool_key) -%}
    case when {{ pool_key }} > 0 then 'individual' when {{ pool_key }} < 0 then 'group' else 'population' end
{%- endmacro %}

{# The rows of a relation with `user_key` and `group_topic_id`, once for each of the user's three pools. #}
{% macro in_each_pool(relation) -%}
    select
        members.*,
        case cohorts.pool_sign
            when 1 then members.user_key
            when -1 then {{ trailcast.group_key('members.group_topic_id') }}
            else {{ trailcast.population_key() }}
        end as pool_key
    from {{ relation }} as members
    cross join (values (1), (-1), (0)) as cohorts (pool_sign)
{%- endmacro %}

{# Stands for every withheld topic at once. No label has this id. #}
{% macro withheld_topic() %}0{% endmacro %}

{#
    Left-joins a relation once for each of a user's pools, as <cohort>_<name>. `keys` maps its columns to values.
    Saying that a group's key is negative keeps the users' rows out of that join's hash table. In a model sliced by
    user, `in_slice` does the same for the users of other slices.
#}
{% macro join_pools(users, relation, name, keys) -%}
    {%- set pool_keys = {
        'individual': users ~ '.user_key and ' ~ trailcast.in_slice('individual_' ~ name ~ '.pool_key'),
        'group': trailcast.group_key(users ~ '.group_topic_id') ~ ' and group_' ~ name ~ '.pool_key < 0',
        'population': trailcast.population_key(),
    } -%}
    {%- for cohort, pool_key in pool_keys.items() -%}
    left join {{ relation }} as {{ cohort }}_{{ name }}
        on
            {%- for column, value in keys.items() %}
            {{ cohort }}_{{ name }}.{{ column }} = {{ value }} and
            {%- endfor %}
            {{ cohort }}_{{ name }}.pool_key = {{ pool_key }}
    {% endfor -%}
{%- endmacro %}
