{% macro measures() %}
    {{ return(['p_at_1', 'p_at_3', 'mrr', 'ndcg', 'f1', 'ndcg_at_10', 'recall_at_10']) }}
{% endmacro %}

{# Measures are columns while rows are many. A cross join to this, and `pick_measure`, turn them into rows. #}
{% macro measure_rows() -%}
    (values ('{{ trailcast.measures() | join("'), ('") }}')) as measures (measure)
{%- endmacro %}

{% macro pick_measure(prefix) -%}
    case measures.measure
        {%- for measure in trailcast.measures() %} when '{{ measure }}' then {{ prefix }}{{ measure }}{% endfor %} end
{%- endmacro %}

{#
    Scores each row of `pairs`: a prediction (model_id, predicted_ids, predicted_labels) beside a row of
    int_variant_truths. Only the first `predicted_labels` of `predicted_ids` count, and there is at least one.
#}
{% macro trail_scores(pairs) -%}
    {%- set keys = ['trail_id', 'user_key', 'fold', 'horizon_id', 'variant_id', 'model_id'] -%}
    {%- set label = trailcast.list_item('predicted_ids', 'rank') -%}
    {%- set true_rank = trailcast.list_place('true_ids', label) -%}
    -- Only these two depths matter: d, and the first ten predictions.
    with hits as (
        select
            *,
            least(predicted_labels, true_labels) as depth,
            {{ trailcast.list_place('true_ids', trailcast.list_item('predicted_ids', 1)) }} as true_rank_of_first,
            {{ trailcast.list_place('predicted_ids', trailcast.list_item('true_ids', 1)) }} as predicted_rank_of_first,
            {{ trailcast.list_where(
                trailcast.list_up_to('least(predicted_labels, greatest(true_labels, 10))'),
                'rank', 'array_contains(true_ids, ' ~ label ~ ')'
            ) }} as hit_ranks
        from {{ pairs }}
    ),

    cut_hits as (
        select
            *,
            {{ trailcast.list_where('hit_ranks', 'rank', 'rank <= depth and ' ~ true_rank ~ ' <= depth') }} as at_depth,
            {{ trailcast.list_where('hit_ranks', 'rank', 'rank <= 10') }} as at_10
        from hits
    ),

    perfect_gains as (
        select depth, sum(1 / log2(depth + 1)) over (order by depth) as gain
        from (select {{ trailcast.each_number(1, [trailcast.setting('max_labels'), 10] | max) }} as depth) as depths
    )

    select
        {{ keys | join(', ') }},
        case when true_rank_of_first = 1 then 1 else 0 end as p_at_1,
        case when true_rank_of_first <= 3 then 1 else 0 end as p_at_3,
        case when predicted_rank_of_first <= predicted_labels then 1 / predicted_rank_of_first else 0 end as mrr,
        {{ trailcast.discounted_gain('at_depth', 1) }} / perfect_gains.gain as ndcg,
        {{ trailcast.list_size('at_depth') }} / cut_hits.depth as f1,
        {{ trailcast.discounted_gain('at_10', trailcast.list_item('true_views', true_rank)) }} / ideal_gain
            as ndcg_at_10,
        {{ trailcast.list_size('at_10') }} / true_labels as recall_at_10
    from cut_hits
    inner join perfect_gains on cut_hits.depth = perfect_gains.depth
{%- endmacro %}

{# The sum of `gain`, which may depend on `rank`, over a list of ranks, each discounted. #}
{% macro discounted_gain(ranks, gain) -%}
    coalesce({{ trailcast.list_total(trailcast.list_map(ranks, 'rank', gain ~ ' / log2(rank + 1)')) }}, 0)
{%- endmacro %}
