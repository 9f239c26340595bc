-- One row: the share of people's usable views that the largest label has. If nearly all, any forecast of it is right.
{{ config(materialized='table') }}

with labels as (
    select count(*) as views
    from {{ ref('int_views') }} as views
    where
        views.label_id is not null
        and views.user_key not in (
            select users.user_key from {{ ref('int_user_activity') }} as users
            where users.is_crawler
        )
    group by views.label_id
)

select
    max(views) / sum(views) as largest_share,
    coalesce(10 * max(views) >= 9 * sum(views), false) as is_one_label
from labels
