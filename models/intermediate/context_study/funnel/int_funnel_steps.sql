-- One row per filter of the study, in order: what it keeps, the var that controls it and how to keep more.
with filters as (
    select *
    from (
        values
        (
            1, 'log', 'views', 'data_dir', 'views in the log',
            'Give a page-view log, or see data_quality for why its rows were set aside.'
        ),
        (
            2, 'outliers', 'views', 'outlier_share', 'by users who are not outliers',
            'Lower outlier_share or raise outlier_min_daily_views.'
        ),
        (
            3, 'history', 'views', 'min_history_views',
            'by users with at least {{ setting("min_history_views") }} views in history',
            'Lower min_history_views.'
        ),
        (
            4, 'period', 'views', 'history_end', 'in the current period',
            'Set an earlier history_end, shorten the longest horizon, or lower min_history_views to admit more users.'
        ),
        (
            5, 'informative', 'views', 'extra_uninformative_sites', 'on informative pages',
            'Take your own sites out of extra_uninformative_sites and the seed uninformative_sites.'
        ),
        (
            6, 'labelled', 'views', 'label_methods', 'on labelled pages',
            'Add the sites in unlabelled_sites to the directory, or switch on more label_methods.'
        ),
        (
            7, 'run', 'candidates', 'interaction_pages',
            'after {{ setting("interaction_pages") }} or more usable views in a row',
            'Lower interaction_pages or raise trail_timeout_minutes.'
        ),
        (8, 'future', 'candidates', 'horizons', null, null),
        (
            9, 'future labels', 'candidates', 'min_labelled_share',
            'with a share of at least {{ setting("min_labelled_share") }} of each future labelled',
            'Lower min_labelled_share, or add the sites in unlabelled_sites to the directory.'
        ),
        (10, 'sample', 'trails', 'folds', 'at most {{ setting("folds") }} per user', 'Raise folds.'),
        (11, 'folds', 'trails', 'folds', 'in {{ setting("folds") }} folds of equal size', 'Lower folds.')
    ) as filters (place, filter_name, unit, setting, kept, advice)
)

select
    cast(row_number() over (order by filters.place, horizons.horizon_id) as integer) as step,
    filters.filter_name,
    coalesce(horizons.horizon_id, 0) as horizon_id,
    filters.unit,
    case when filters.filter_name = 'period' and suited.value is not null then suited.name else filters.setting end
        as setting,
    coalesce(
        filters.kept,
        'with at least ' || cast(horizons.min_views as string) || ' views in the ' || horizons.horizon || ' future'
    ) as kept,
    case
        when filters.filter_name = 'future' and horizons.min_views <= 1
            then 'Few return that soon. Raise hours, or set min_views: 0, for ' || horizons.horizon || ' in horizons.'
        when filters.filter_name = 'future'
            then 'Lower min_views, or raise hours, for ' || horizons.horizon || ' in horizons.'
        when filters.filter_name = 'period' and suited.value is not null
            then 'The log ends too soon for the longest horizon. Set max_study_hours: ' || suited.value || '.'
        when filters.filter_name = 'period' and periods.current_end_micros <= periods.split_micros
            then 'The period is empty, as it ends before history does. Move history_end back or current_end forward.'
        when filters.filter_name = 'history' and periods.split_micros <= periods.first_day_micros
            then 'History holds no day of the log. Set a later history_end, or min_history_views: 0.'
        when filters.filter_name = 'run' and {{ setting('interaction_pages') }} = 1
            then 'Few views follow a labelled one. Raise trail_timeout_minutes, or check the user column.'
        else filters.advice
    end as advice
from filters
cross join {{ ref('int_periods') }} as periods
left join {{ ref('int_suited_vars') }} as suited on suited.name = 'max_study_hours'
left join {{ ref('int_study_horizons') }} as horizons on filters.filter_name = 'future'
