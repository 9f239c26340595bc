-- One row per view by a person that is not stray. It is known at a cut when `days_before` is at least the cut's id.
-- A withheld view shows that its user came, but has no label.
select
    views.user_key,
    views.window_key,
    views.position,
    views.starts_trail,
    views.page_id,
    views.viewed_micros,
    views.label_id is not null as is_usable,
    case when withheld.page_id is null then views.label_id end as label_id,
    cast({{ day_number('clock.as_of_micros - views.viewed_micros') }} as integer) as days_before,
    (clock.as_of_micros - views.viewed_micros) % {{ micros(days=1) }} as micros_to_day_end
from {{ ref('int_views') }} as views
cross join {{ ref('int_as_of') }} as clock
inner join {{ ref('int_log_days') }} as log_days on {{ day_number('views.viewed_micros') }} = log_days.day_number
left join {{ ref('int_withheld_pages') }} as withheld on views.page_id = withheld.page_id
where
    not log_days.is_stray
    and views.user_key not in (
        select users.user_key from {{ ref('int_user_activity') }} as users
        where users.is_crawler
    )
