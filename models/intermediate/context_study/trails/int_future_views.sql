-- One row per view that can be in a future: informative, by a study user, and not in history.
with views as (
    select
        *,
        -- This takes a sort of the log, and only `later_trails` needs it.
        {% if setting('future_scope') == 'later_trails' -%}
            max(case when starts_trail then viewed_micros end) over (partition by window_key order by position)
        {%- else -%}
            cast(null as bigint)
        {%- endif %} as trail_started_micros
    from {{ ref('int_views') }}
)

select
    views.user_key,
    views.window_key,
    views.trail_started_micros,
    views.viewed_micros,
    views.label_id
from views
inner join {{ ref('int_users') }} as users on views.user_key = users.user_key
cross join {{ ref('int_periods') }} as periods
where users.is_study_user and not views.is_uninformative and views.viewed_micros >= periods.split_micros
