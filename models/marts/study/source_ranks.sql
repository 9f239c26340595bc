-- One row per source, horizon, variant and measure: its rank by score, and the test of its lead over the next source.
with leads as (
    {{ source_leads(ref('significance_tests')) }}
),

ranked as (
    select
        scores.*,
        horizons.length_micros / {{ micros(hours=1) }} as horizon_hours,
        cast(row_number() over by_score as integer) as rank,
        lead(scores.source) over by_score as next_source,
        lead(scores.score) over by_score as next_score
    from {{ ref('context_scores') }} as scores
    inner join {{ ref('int_sources') }} as sources on scores.source = sources.source
    inner join {{ ref('int_study_horizons') }} as horizons on scores.horizon = horizons.horizon
    window by_score as (
        partition by scores.horizon, scores.label_depth, scores.frequency_filter, scores.measure
        order by round(scores.score, 9) desc, sources.model_id asc
    )
),

tested as (
    select
        ranked.*,
        leads.p_holm,
        coalesce(leads.is_clear_lead, false) and not spread.is_one_label as is_clearly_ahead
    from ranked
    cross join {{ ref('int_label_spread') }} as spread
    left join leads
        on
            ranked.source = leads.source
            and ranked.next_source = leads.other_source
            and ranked.horizon = leads.horizon
            and ranked.label_depth = leads.label_depth
            and ranked.frequency_filter = leads.frequency_filter
            and ranked.measure = leads.measure
)

select
    horizon,
    horizon_hours,
    label_depth,
    frequency_filter,
    measure,
    rank,
    source,
    score,
    score_when_covered,
    coverage,
    user_standard_error,
    next_source,
    next_score,
    p_holm,
    is_clearly_ahead,
    case when rank = 1 and score > 0 then 'top' else '' end
    || case when is_clearly_ahead then {{ stars('p_holm') }} else '' end as mark,
    trails,
    users
from tested
