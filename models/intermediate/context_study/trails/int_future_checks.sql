-- One row per candidate and horizon: whether that future has enough views, and enough of them with a label.
with all_views as (
    {{ future_sizes(ref('int_future_views'), ref('int_candidates'), ref('int_study_horizons'), ['user_key']) }}
),

sizes as (
    select
        all_views.candidate_id,
        all_views.horizon_id,
        all_views.views - coalesce(left_out.views, 0) as views,
        all_views.labelled_views - coalesce(left_out.labelled_views, 0) as labelled_views
    from all_views
    left join {{ ref('int_open_trail_futures') }} as left_out
        on all_views.candidate_id = left_out.candidate_id and all_views.horizon_id = left_out.horizon_id
)

select
    sizes.candidate_id,
    sizes.horizon_id,
    sizes.views >= horizons.min_views as has_enough_views,
    sizes.labelled_views >= sizes.views * cast({{ setting('min_labelled_share') }} as decimal(8, 7))
        as has_enough_labels
from sizes
inner join {{ ref('int_study_horizons') }} as horizons on sizes.horizon_id = horizons.horizon_id
