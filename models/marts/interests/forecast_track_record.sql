-- One row per horizon and scored cut: how the forecast made then turned out, beside its strongest rival.
with scores as (
    select
        cut_id,
        horizon_id,
        measure,
        model,
        sum(total) / sum(cases) as score
    from {{ ref('int_cut_user_scores') }}
    group by cut_id, horizon_id, measure, model
),

compared as (
    select
        blend.cut_id,
        blend.horizon_id,
        blend.measure,
        blend.score,
        rivals.model as rival,
        rivals.score as rival_score
    from scores as blend
    inner join scores as rivals
        on blend.cut_id = rivals.cut_id and blend.horizon_id = rivals.horizon_id and blend.measure = rivals.measure
    where blend.model = 'blend' and rivals.model != 'blend'
    qualify row_number() over (
        partition by blend.cut_id, blend.horizon_id, blend.measure
        order by round(rivals.score, 9) desc, rivals.model asc
    ) = 1
),

viewers as (
    select
        cut_id,
        horizon_id,
        sum(expected_viewers) as expected_viewers,
        sum(actual_viewers) as actual_viewers
    from {{ ref('int_calibration_bands') }}
    group by cut_id, horizon_id
),

known as (
    select
        cut_id,
        count(*) as users
    from {{ ref('int_cut_users') }}
    group by cut_id
)

select
    horizons.horizon,
    horizons.length_micros / {{ micros(hours=1) }} as horizon_hours,
    {{ from_micros('cuts.cut_micros') }} as cut_at,
    known.users,
    interests.score as ndcg_at_10,
    interests.rival as ndcg_rival,
    interests.rival_score as rival_ndcg_at_10,
    audiences.score as average_precision,
    audiences.rival as precision_rival,
    audiences.rival_score as rival_average_precision,
    coalesce(viewers.expected_viewers, 0) as expected_viewers,
    cast(coalesce(viewers.actual_viewers, 0) as bigint) as actual_viewers
from {{ ref('int_cut_horizons') }} as cuts
inner join {{ ref('int_horizons') }} as horizons on cuts.horizon_id = horizons.horizon_id
inner join known on cuts.cut_id = known.cut_id
left join compared as interests
    on cuts.cut_id = interests.cut_id and cuts.horizon_id = interests.horizon_id and interests.measure = 'ndcg_at_10'
left join compared as audiences
    on
        cuts.cut_id = audiences.cut_id
        and cuts.horizon_id = audiences.horizon_id
        and audiences.measure = 'average_precision'
left join viewers on cuts.cut_id = viewers.cut_id and cuts.horizon_id = viewers.horizon_id
where cuts.is_scored
