{# One row per user, with how active they are and whether that makes them an outlier, from (user_key, events) by day. #}
{% macro user_activity(user_days) -%}
    with activity as (
        select
            user_key,
            cast(sum(events) as bigint) as views,
            max(events) as busiest_day_views
        from {{ user_days }}
        group by user_key
    ),

    -- Ranking the distinct view counts, not the users, keeps this sort small.
    levels as (
        select
            views,
            sum(count(*)) over (order by views desc) as users_at_or_above,
            sum(count(*)) over () as users
        from activity
        group by views
    ),

    ordinary_limit as (
        select coalesce(max(views), 0) as views
        from levels
        where users_at_or_above > floor(users * cast({{ trailcast.setting('outlier_share') }} as decimal(18, 12)))
    )

    select
        activity.*,
        activity.views > ordinary_limit.views
        and activity.busiest_day_views >= {{ trailcast.setting('outlier_min_daily_views') }} as is_outlier
    from activity
    cross join ordinary_limit
{%- endmacro %}
