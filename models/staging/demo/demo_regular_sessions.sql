-- One row per sitting of a synthetic regular user, with the subject they sat down for.
{{ config(enabled=is_demo()) }}
{%- set subjects = demo_size('subjects') %}

with users as (
    select {{ each_number(0, demo_size('regular_users') - 1) }} as user_number
),

user_days as (
    select
        user_number,
        {{ each_number(0, demo_size('days') - 1) }} as day_number
    from users
),

-- Morning, afternoon and evening.
slots as (
    select
        user_number,
        day_number,
        {{ each_number(0, 2) }} as slot
    from user_days
),

sessions as (
    select
        *,
        concat_ws('-', user_number, day_number, slot) as session_key,
        {{ divide_whole('day_number + user_number', 7) }} as personal_week,
        {{ demo_draw('motive', 'user_number, day_number, slot') }} as motive
    from slots
    -- User 0 never rests. Three in five come most days, which leaves enough to study once the busiest are outliers.
    where
        {{ demo_draw('sits down', 'user_number, day_number, slot') }}
        < case when user_number = 0 then 1 when user_number % 5 < 3 then 0.4 else 0.07 end
)

select
    session_key,
    user_number,
    day_number,
    (7 + 5 * slot) * 60 + {{ demo_pick('start', 'session_key', 180) }} as minute_of_day,
    2 + {{ demo_pick('length', 'session_key', 9) }} as site_visits,
    5 as most_pages_per_visit,
    -- A lasting interest, this week's, or what is popular with everyone.
    case
        when motive < 0.5 then {{ demo_favourite('user_number', 'session_key') }}
        when motive < 0.8 then {{ demo_pick('passing interest', 'user_number, personal_week', subjects) }}
        else {{ demo_popular('session_key') }}
    end as subject_id
from sessions
