-- One row per context trail and label depth with the terminal page's label.
{{ config(materialized='table') }}

with counts as (
    select
        trail_id,
        label_id,
        cast(1 as bigint) as count
    from {{ ref('int_context_trails') }}
),

-- The counts, summed again at each label depth and ranked.
lists as (
    {{ entries_by_depth('counts', ['trail_id'], ref('int_label_cuts')) }}
)

{{ as_predictions('lists') }}
