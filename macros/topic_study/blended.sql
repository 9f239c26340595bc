{#
    The rows of `cells` with the blended model's `probability` of topic_id after from_topic_id. A cell also has its
    user's row of int_user_pools, and a `gap`: short, long, or any if that is not known.
    Each level follows its own counts once they outweigh its prior, and until then the level above.
#}
{% macro with_blended_probability(cells, marginals, origins, transitions) -%}
    {%- set cohorts = ['individual', 'group', 'population'] -%}
    {%- set group_prior, user_prior = trailcast.setting('topic_group_prior'), trailcast.setting('topic_user_prior') -%}
    with counted as (
        select
            cells.*,
            {%- for cohort in cohorts %}
            {{ trailcast.weight_at_gap(cohort ~ '_transitions') }} as {{ cohort }}_weight,
            {{ trailcast.weight_at_gap(cohort ~ '_origins') }} as {{ cohort }}_total,
            {%- endfor %}
            coalesce(population_transitions.short_weight + population_transitions.long_weight, 0) as any_gap_weight,
            coalesce(population_origins.short_weight + population_origins.long_weight, 0) as any_gap_total,
            coalesce(marginals.probability, cells.unseen_probability) as by_marginal
        from {{ cells }} as cells
        {%- for cohort in cohorts %}
        left join {{ origins }} as {{ cohort }}_origins
            on
                {{ cohort }}_origins.cohort = '{{ cohort }}'
                and cells.{{ cohort }}_pool_id = {{ cohort }}_origins.pool_id
                and cells.from_topic_id = {{ cohort }}_origins.from_topic_id
        left join {{ transitions }} as {{ cohort }}_transitions
            on
                {{ cohort }}_transitions.cohort = '{{ cohort }}'
                and cells.{{ cohort }}_pool_id = {{ cohort }}_transitions.pool_id
                and cells.from_topic_id = {{ cohort }}_transitions.from_topic_id
                and cells.topic_id = {{ cohort }}_transitions.to_topic_id
        {%- endfor %}
        left join {{ marginals }} as marginals
            on
                marginals.cohort = 'population'
                and cells.population_pool_id = marginals.pool_id
                and cells.topic_id = marginals.topic_id
    )

    select
        *,
        (any_gap_weight + topics * by_marginal) / (any_gap_total + topics) as by_any_gap,
        case
            when gap = 'any' then by_any_gap
            else (population_weight + topics * by_any_gap) / (population_total + topics)
        end as by_population,
        (group_weight + {{ group_prior }} * by_population) / (group_total + {{ group_prior }}) as by_group,
        (individual_weight + {{ user_prior }} * by_group) / (individual_total + {{ user_prior }}) as probability
    from counted
{%- endmacro %}

{% macro weight_at_gap(row) -%}
    coalesce(case cells.gap
        when 'short' then {{ row }}.short_weight
        when 'long' then {{ row }}.long_weight
        else {{ row }}.short_weight + {{ row }}.long_weight
    end, 0)
{%- endmacro %}
