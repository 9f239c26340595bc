-- One row per view by a study user in history. `label_id` is null unless the page is usable.
select
    views.user_key,
    views.page_id,
    views.label_id
from {{ ref('int_views') }} as views
inner join {{ ref('int_users') }} as users on views.user_key = users.user_key
cross join {{ ref('int_periods') }} as periods
where users.is_study_user and views.viewed_micros < periods.split_micros
