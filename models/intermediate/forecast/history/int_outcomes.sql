-- One row per ended forecast, user and label that they went on to view. The label is null for withheld views.
{{ config(materialized='table') }}

with label_views as (
    select
        cuts.cut_id,
        cuts.horizon_id,
        views.user_key,
        views.label_id,
        count(*) as views
    from {{ ref('int_forecast_views') }} as views
    inner join {{ ref('int_cut_users') }} as users on views.user_key = users.user_key
    inner join {{ ref('int_cut_horizons') }} as cuts on users.cut_id = cuts.cut_id
    where
        users.cut_id > 0
        and views.is_usable
        and views.viewed_micros > users.cut_micros
        and views.viewed_micros <= cuts.cut_micros + cuts.length_micros
    group by cuts.cut_id, cuts.horizon_id, views.user_key, views.label_id
)

select
    *,
    views / sum(case when label_id is not null then views end) over (partition by cut_id, horizon_id, user_key) as share
from label_views
