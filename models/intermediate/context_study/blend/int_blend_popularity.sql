-- One row per label viewed in history by anyone but an outlier, with its share of those views and its rank.
{{ config(materialized='table') }}

with counts as (
    select
        views.label_id,
        count(*) as views
    from {{ ref('int_views') }} as views
    inner join {{ ref('int_users') }} as users on views.user_key = users.user_key
    cross join {{ ref('int_periods') }} as periods
    where not users.is_outlier and views.label_id is not null and views.viewed_micros < periods.split_micros
    group by views.label_id
)

select
    label_id,
    views / sum(views) over () as share,
    row_number() over (order by views desc, label_id asc) as rank
from counts
