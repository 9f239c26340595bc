-- One row per cut and item that could be recommended then, with the features of its trend.
{{ config(materialized='table') }}

with items as (
    select
        *,
        coalesce(last_week * {{ faded('age_micros', days=7) }}, 0) as while_young,
        -- An unread item with no date is taken to be a day old.
        case when is_catalogued then coalesce({{ faded('age_micros', days=1) }}, 0.5) / (1 + ever) else 0 end
            as promise
    from {{ ref('int_item_visitors') }}
)

-- Adding to each total keeps a quiet hour's few visitors from setting a trend.
select
    cut_id,
    item_number,
    label_id,
    quarter_hour / (sum(quarter_hour) over in_cut + 30) as visitors_quarter_hour,
    last_hour / (sum(last_hour) over in_cut + 30) as visitors_hour,
    six_hours / (sum(six_hours) over in_cut + 30) as visitors_six_hours,
    last_day / (sum(last_day) over in_cut + 30) as visitors_day,
    last_week / (sum(last_week) over in_cut + 30) as visitors_week,
    last_month / (sum(last_month) over in_cut + 30) as visitors_month,
    ever / (sum(ever) over in_cut + 30) as visitors_ever,
    while_young / (sum(while_young + 0.05 * last_week) over in_cut + 30) as newcomer,
    -- What has just been published, and hardly read, borrows the appeal of its label.
    promise / (sum(promise) over in_label + 1)
    * (sum(last_day) over in_label + 1) / (sum(last_day) over in_cut + 30) as just_published
from items
window in_cut as (partition by cut_id), in_label as (partition by cut_id, label_id)
