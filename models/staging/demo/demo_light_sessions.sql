-- One row per sitting of a synthetic light user, who drops in once or a few times.
{{ config(enabled=is_demo()) }}
{%- set sitting = 'user_number, sitting_number' %}
{%- set first_user = demo_size('regular_users') %}
{%- set days_of_a_story = 3 %}

with users as (
    select {{ each_number(first_user, first_user + demo_size('light_users') - 1) }} as user_number
),

slots as (
    select
        user_number,
        {{ demo_pick('first day', 'user_number', demo_size('days')) }} as first_day_number,
        {{ each_number(0, demo_pick('returns', 'user_number', 5, skewed=true)) }} as sitting_number
    from users
),

-- Those who return mostly do so within days.
dated as (
    select
        *,
        first_day_number + cast(sum(
            case when sitting_number > 0 then 1 + {{ demo_pick('days away', sitting, 12, skewed=true) }} else 0 end
        ) over (partition by user_number order by sitting_number) as integer) as day_number,
        {{ demo_draw('time of day', sitting) }} as time_of_day,
        {{ demo_draw('motive', sitting) }} as motive
    from slots
),

-- Day 0 is a Monday, and weekends are quieter. A story in the news swells for some days and then fades.
sittings as (
    select
        *,
        {{ divide_whole('day_number + ' ~ demo_pick('story', sitting, 2 * days_of_a_story), days_of_a_story) }}
            as story_number
    from dated
    where
        day_number < {{ demo_size('days') }}
        and (day_number % 7 < 5 or {{ demo_draw('weekend', sitting) }} < 0.55)
)

select
    concat_ws('-', user_number, day_number) as session_key,
    user_number,
    day_number,
    -- Breakfast, lunch, the evening, or any hour.
    case
        when time_of_day < 0.25 then 7 * 60 + {{ demo_pick('minute', sitting, 2 * 60) }}
        when time_of_day < 0.45 then 12 * 60 + {{ demo_pick('minute', sitting, 2 * 60) }}
        when time_of_day < 0.8 then 19 * 60 + {{ demo_pick('minute', sitting, 4 * 60) }}
        else {{ demo_pick('minute', sitting, 23 * 60 + 30) }}
    end as minute_of_day,
    1 + {{ demo_pick('length', sitting, 2) }} as site_visits,
    2 as most_pages_per_visit,
    -- A lasting interest, what is in the news, or what is always popular.
    case
        when motive < 0.45 then {{ demo_favourite('user_number', sitting) }}
        when motive < 0.85 then {{ demo_pick('in the news', 'story_number', demo_size('subjects')) }}
        else {{ demo_popular(sitting) }}
    end as subject_id
from sittings
