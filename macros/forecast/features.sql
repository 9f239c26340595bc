{# The columns that each fit weighs. int_default_weights has a row for each, and docs/forecast.md explains them. #}

{% macro own_features() %}
    {{ return(['historic', 'recent', 'habit', 'time_of_day', 'day_of_week']) }}
{% endmacro %}

{% macro crowd_features() %}
    {{ return([
        'popular_hour_light', 'popular_day_light', 'popular_month_light',
        'popular_hour_regular', 'popular_day_regular', 'popular_month_regular', 'popular_time_of_day',
    ]) }}
{% endmacro %}

{% macro share_features() %}{{ return(trailcast.own_features() + trailcast.crowd_features()) }}{% endmacro %}

{% macro return_features() %}
    {{ return([
        'hours_away', 'days_away', 'days_known', 'visits_day', 'visits_week', 'visits_half_year',
        'views_hour', 'views_week', 'usual_time', 'usual_weekday', 'traffic', 'base_rate',
    ]) }}
{% endmacro %}

{% macro view_features() %}
    {{ return([
        'log_share', 'has_viewed', 'label_days_week', 'label_regularity', 'label_loyalty', 'label_popularity',
        'breadth', 'visits_week', 'base_rate',
    ]) }}
{% endmacro %}

{% macro trend_features() %}
    {{ return([
        'visitors_quarter_hour', 'visitors_hour', 'visitors_six_hours', 'visitors_day', 'visitors_week',
        'visitors_month', 'visitors_ever', 'newcomer', 'just_published',
    ]) }}
{% endmacro %}

{% macro item_features() %}{{ return(['trend', 'trend_by_interest', 'trend_by_history']) }}{% endmacro %}

{% macro related_features() %}
    {{ return([
        'onward', 'onward_today', 'onward_by_trend', 'backward', 'social', 'task', 'collection', 'same_label', 'trend',
    ]) }}
{% endmacro %}

{# How many of a user's latest items speak for their taste. #}
{% macro remembered_items() %}60{% endmacro %}
