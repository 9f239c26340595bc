-- One row per horizon, variant and measure: the order of the sources there, against their order in the base variant.
with leads as (
    {{ source_leads(ref('significance_tests')) }}
),

ranks as (
    select * from {{ ref('source_ranks') }}
    -- A filter can leave a source nothing to predict. That is no change of order: the paper prints "n/a".
    where coverage > 0
),

placed as (
    select
        ranks.*,
        round(base.score, 9) as base_score,
        row_number() over (
            partition by ranks.horizon, ranks.label_depth, ranks.frequency_filter, ranks.measure order by ranks.rank
        ) as place
    from ranks
    inner join ranks as base
        on ranks.horizon = base.horizon and ranks.measure = base.measure and ranks.source = base.source
    where base.label_depth = 'full' and base.frequency_filter = 'none'
),

swaps as (
    select
        ahead.horizon,
        ahead.label_depth,
        ahead.frequency_filter,
        ahead.measure,
        ahead.source,
        count(*) as pairs,
        count(case when leads.is_clear_lead then 1 end) as clear_pairs
    from placed as ahead
    inner join placed as behind
        on
            ahead.horizon = behind.horizon
            and ahead.label_depth = behind.label_depth
            and ahead.frequency_filter = behind.frequency_filter
            and ahead.measure = behind.measure
    left join leads
        on
            ahead.source = leads.source
            and behind.source = leads.other_source
            and ahead.horizon = leads.horizon
            and ahead.label_depth = leads.label_depth
            and ahead.frequency_filter = leads.frequency_filter
            and ahead.measure = leads.measure
    where round(ahead.score, 9) > round(behind.score, 9) and ahead.base_score < behind.base_score
    group by ahead.horizon, ahead.label_depth, ahead.frequency_filter, ahead.measure, ahead.source
)

select
    placed.horizon,
    placed.horizon_hours,
    placed.label_depth,
    placed.frequency_filter,
    placed.measure,
    concat_ws(
        ', ',
        {%- for place in range(1, 7) %}
            max(case when placed.place = {{ place }} then placed.source end){{ ',' if not loop.last }}
        {%- endfor %}
    ) as sources_in_order,
    count(swaps.source) = 0 as keeps_order,
    count(case when placed.place = 1 then swaps.source end) = 0 as keeps_top_source,
    cast(coalesce(sum(swaps.pairs), 0) as integer) as swapped_pairs,
    cast(coalesce(sum(swaps.clear_pairs), 0) as integer) as clearly_swapped_pairs
from placed
left join swaps
    on
        placed.source = swaps.source
        and placed.horizon = swaps.horizon
        and placed.label_depth = swaps.label_depth
        and placed.frequency_filter = swaps.frequency_filter
        and placed.measure = swaps.measure
group by placed.horizon, placed.horizon_hours, placed.label_depth, placed.frequency_filter, placed.measure
