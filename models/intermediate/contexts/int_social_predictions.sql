-- One row per context trail and label depth that the social source covers.
{{ config(
    materialized='sliced', meta={'slice_model': 'int_page_viewers', 'slice_key': 'unit_id', 'slice_rows_per_gb': 60000}
) }}

with sliced_viewers as (
    select * from {{ ref('int_page_viewers') }}
    where {{ in_slice('unit_id') }}
)

select *
from (
    {{ social_predictions(
        ref('int_context_trails'), 'sliced_viewers', ref('int_history_counts'),
        setting('context_unit'), ref('int_label_cuts')
    ) }}
) as predictions
