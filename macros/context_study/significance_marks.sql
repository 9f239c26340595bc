{# The 2009 paper's marks for a p value. #}
{% macro stars(p_value) -%}
    case when {{ p_value }} < 0.01 then '**' when {{ p_value }} < 0.05 then '*' else '' end
{%- endmacro %}

{#
    The tests between sources over all trails, seen from either side. Scores weigh trails and tests weigh users,
    so a test can favour the source with the lower score: a lead is clear only if the test points the same way.
#}
{% macro source_leads(tests) -%}
    select
        horizon, label_depth, frequency_filter, measure, p_holm,
        case when sides.sign = 1 then model_a else model_b end as source,
        case when sides.sign = 1 then model_b else model_a end as other_source,
        coalesce(p_holm < 0.05 and sides.sign * mean_difference > 0, false) as is_clear_lead
    from {{ tests }}
    cross join (values (1), (-1)) as sides (sign)
    where kind = 'source' and population = 'all'
{%- endmacro %}
