-- One row per context trail and label depth with the labels of the views before the terminal view.
{{ config(materialized='table') }}

with earlier_places as (
    select
        trail_id,
        window_key,
        position,
        {{ each_number(1, setting('interaction_pages')) }} as steps_back
    from {{ ref('int_context_trails') }}
),

counts as (
    select
        places.trail_id,
        views.label_id,
        count(*) as count
    from earlier_places as places
    inner join {{ ref('int_views') }} as views
        on places.window_key = views.window_key and places.position - places.steps_back = views.position
    group by places.trail_id, views.label_id
),

-- The counts, summed again at each label depth and ranked.
lists as (
    {{ entries_by_depth('counts', ['trail_id'], ref('int_label_cuts')) }}
)

{{ as_predictions('lists') }}
