-- One row per forecast, user and candidate label: its expected share of the user's views, if they come.
-- The share is null for a horizon that is not forecast from that cut.
with weights as (
    {{ weights_as_columns(ref('int_share_weights'), ['cut_id', 'horizon_id'], share_features()) }}
),

parts as (
    select
        candidates.*,
        horizons.horizon_id,
        {%- for feature in own_features() %}
            candidates.{{ feature }} * weights.{{ feature }} as from_{{ feature }},
        {%- endfor %}
        {{ weighted_sum(crowd_features(), 'candidates', 'weights') }} as from_crowd
    from {{ ref('int_label_candidates') }} as candidates
    cross join {{ ref('int_horizons') }} as horizons
    left join weights on candidates.cut_id = weights.cut_id and horizons.horizon_id = weights.horizon_id
),

shares as (
    select
        *,
        from_crowd + from_historic + from_recent + from_habit + from_time_of_day + from_day_of_week as share
    from parts
)

select
    *,
    ln(share + 0.001) as log_share,
    case
        when 2 * from_crowd > share then 'popular'
        when from_historic >= greatest(from_recent, from_habit, from_time_of_day, from_day_of_week) then 'historic'
        when from_recent >= greatest(from_habit, from_time_of_day, from_day_of_week) then 'recent'
        when from_habit >= greatest(from_time_of_day, from_day_of_week) then 'habit'
        when from_time_of_day >= from_day_of_week then 'time_of_day'
        else 'day_of_week'
    end as main_source
from shares
