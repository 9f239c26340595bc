{#
    One row per user, from (user_key, events) by day: how active they are, and whether that makes them an outlier, whom
    the studies leave out, or a crawler, who gets no forecast.
#}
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
    ),

    busy_days as (
        select
            busiest_day_views as views,
            sum(count(*)) over (order by busiest_day_views) / sum(count(*)) over () as share_at_or_below
        from activity
        group by busiest_day_views
    ),

    -- Nobody reads 5,000 pages in a day. On one site, where most read a few, 500 are as telling.
    human_limit as (
        select least(greatest(30 * min(views), 500), 5000) as views
        from busy_days
        where share_at_or_below >= 0.9
    )

    select
        activity.*,
        activity.busiest_day_views > human_limit.views as is_crawler,
        activity.views > ordinary_limit.views
        and activity.busiest_day_views >= {{ trailcast.setting('outlier_min_daily_views') }} as is_outlier
    from activity
    cross join ordinary_limit
    cross join human_limit
{%- endmacro %}
