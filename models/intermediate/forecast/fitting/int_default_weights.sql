-- One row per horizon, part of the model and feature: the weight it has before any outcome is seen.
-- Between an hour, a day and a week, weights follow the logarithm of the horizon's length.
{{ config(materialized='table') }}

with defaults as (
    select *
    from (
        values
        ('share', 'historic', 0.18, 0.31, 0.41),
        ('share', 'recent', 0.05, 0.10, 0.07),
        ('share', 'habit', 0.08, 0.21, 0.24),
        ('share', 'time_of_day', 0.20, 0.14, 0.06),
        ('share', 'day_of_week', 0.05, 0.06, 0.01),
        ('share', 'popular_hour_light', 0.70, 0.15, 0.06),
        ('share', 'popular_day_light', 0.25, 0.45, 0.35),
        ('share', 'popular_month_light', 0.08, 0.30, 0.45),
        ('share', 'popular_hour_regular', 0.25, 0.05, 0.02),
        ('share', 'popular_day_regular', 0.04, 0.12, 0.15),
        ('share', 'popular_month_regular', 0.04, 0.05, 0.10),
        ('share', 'popular_time_of_day', 0.07, 0.08, 0.06),
        ('return', 'hours_away', -0.94, -0.17, 0.12),
        ('return', 'days_away', 1.31, 0.74, 0.24),
        ('return', 'days_known', -0.02, -0.32, -0.19),
        ('return', 'visits_day', -0.07, 0.41, 0.38),
        ('return', 'visits_week', 0.38, 0.94, 0.90),
        ('return', 'visits_half_year', 0.16, 0.73, 0.82),
        ('return', 'views_hour', -0.94, 0.02, 0.29),
        ('return', 'views_week', 0.62, -0.02, -0.12),
        ('return', 'usual_time', 0.81, 0.02, -0.02),
        ('return', 'usual_weekday', 0.08, 0.29, 0.00),
        ('return', 'traffic', 0.77, 0.87, 0.98),
        ('return', 'base_rate', -0.54, 0.26, -0.58),
        ('view', 'log_share', 1.38, 1.07, 0.92),
        ('view', 'has_viewed', -0.42, -0.18, -0.49),
        ('view', 'label_days_week', -0.12, 0.04, 0.09),
        ('view', 'label_regularity', 0.13, 0.03, 0.19),
        ('view', 'label_loyalty', -0.04, 0.24, 0.24),
        ('view', 'label_popularity', -0.07, 0.06, 0.04),
        ('view', 'breadth', 0.53, 1.39, 1.43),
        ('view', 'visits_week', 0.06, -0.12, 0.17),
        ('view', 'base_rate', 1.30, 0.48, 1.16),
        ('trend', 'visitors_quarter_hour', 0.40, 0.05, 0.02),
        ('trend', 'visitors_hour', 0.20, 0.15, 0.10),
        ('trend', 'visitors_six_hours', 0.05, 0.10, 0.05),
        ('trend', 'visitors_day', 0.10, 0.20, 0.20),
        ('trend', 'visitors_week', 0.10, 0.20, 0.25),
        ('trend', 'visitors_month', 0.05, 0.15, 0.20),
        ('trend', 'visitors_ever', 0.05, 0.10, 0.10),
        ('trend', 'newcomer', 0.05, 0.05, 0.08),
        ('trend', 'just_published', 0.20, 0.30, 0.30),
        ('item', 'trend', 0.60, 0.70, 0.70),
        ('item', 'trend_by_interest', 0.35, 0.30, 0.35),
        ('item', 'trend_by_history', 0.90, 0.90, 1.20),
        ('related', 'onward', 0.40, 0.40, 0.40),
        ('related', 'onward_today', 0.15, 0.15, 0.15),
        ('related', 'onward_by_trend', 0.15, 0.15, 0.15),
        ('related', 'backward', 0.05, 0.05, 0.05),
        ('related', 'social', 0.10, 0.10, 0.10),
        ('related', 'task', 0.05, 0.05, 0.05),
        ('related', 'collection', 0.15, 0.15, 0.15),
        ('related', 'same_label', 0.10, 0.10, 0.10),
        ('related', 'trend', 0.10, 0.10, 0.10)
    ) as defaults (part, feature, for_hour, for_day, for_week)
),

horizons as (
    select
        horizon_id,
        least(1, greatest(0, ln(length_micros / {{ micros(hours=1) }}) / ln(24))) as toward_day,
        least(1, greatest(0, ln(length_micros / {{ micros(days=1) }}) / ln(7))) as toward_week
    from {{ ref('int_horizons') }}
)

select
    horizons.horizon_id,
    defaults.part,
    defaults.feature,
    defaults.for_hour
    + horizons.toward_day * (defaults.for_day - defaults.for_hour)
    + horizons.toward_week * (defaults.for_week - defaults.for_day) as weight
from horizons
cross join defaults
