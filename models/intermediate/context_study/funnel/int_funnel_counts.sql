-- One row per filter of the study that leaves anything: the views that pass it and all before it, and their users.
with users as (
    select * from {{ ref('int_users') }}
),

current_views as (
    select
        views.user_key,
        count(*) as views,
        count(case when not views.is_uninformative then 1 end) as informative_views,
        count(views.label_id) as usable_views
    from {{ ref('int_views') }} as views
    inner join users on views.user_key = users.user_key
    cross join {{ ref('int_periods') }} as periods
    where
        users.is_study_user
        and views.viewed_micros >= periods.split_micros
        and views.viewed_micros < periods.current_end_micros
    group by views.user_key
),

candidates as (
    select
        candidates.user_key,
        checks.first_thin_horizon_id,
        count(*) as views,
        count(case when checks.is_eligible then 1 end) as eligible_views
    from {{ ref('int_candidates') }} as candidates
    inner join {{ ref('int_candidate_checks') }} as checks on candidates.candidate_id = checks.candidate_id
    group by candidates.user_key, checks.first_thin_horizon_id
),

-- noqa: disable=layout.select_targets
passed as (
    select 'log' as filter_name, 0 as horizon_id, user_key, views from users
    union all
    select 'outliers' as filter_name, 0 as horizon_id, user_key, views from users
    where not is_outlier
    union all
    select 'history' as filter_name, 0 as horizon_id, user_key, views from users
    where is_study_user
    union all
    select 'period' as filter_name, 0 as horizon_id, user_key, views from current_views
    union all
    select 'informative' as filter_name, 0 as horizon_id, user_key, informative_views as views from current_views
    union all
    select 'labelled' as filter_name, 0 as horizon_id, user_key, usable_views as views from current_views
    union all
    select 'run' as filter_name, 0 as horizon_id, user_key, views from candidates
    union all
    select 'future' as filter_name, horizons.horizon_id, candidates.user_key, candidates.views
    from candidates
    cross join {{ ref('int_study_horizons') }} as horizons
    where coalesce(horizons.horizon_id < candidates.first_thin_horizon_id, true)
    union all
    select 'future labels' as filter_name, 0 as horizon_id, user_key, eligible_views as views from candidates
    union all
    -- A user's eligible candidates share one row: the one with no thin horizon.
    select 'sample' as filter_name, 0 as horizon_id, user_key, least(eligible_views, {{ setting('folds') }}) as views
    from candidates
    union all
    select 'folds' as filter_name, 0 as horizon_id, user_key, 1 as views from {{ ref('int_context_trails') }}
)
-- noqa: enable=all

select
    filter_name,
    horizon_id,
    cast(sum(views) as bigint) as views,
    count(distinct user_key) as users
from passed
where views > 0
group by filter_name, horizon_id
