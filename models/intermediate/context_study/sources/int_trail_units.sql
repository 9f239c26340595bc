-- One row per context trail, with the unit of its terminal page. `place_by_unit` numbers the trails unit by unit.
{{ config(materialized='table') }}

with trails as (
    select
        trails.trail_id,
        trails.user_key,
        trails.page_id,
        pages.unit_id
    from {{ ref('int_context_trails') }} as trails
    inner join {{ ref('int_terminal_pages') }} as pages on trails.page_id = pages.page_id
)

{{ with_ordered_id('trails', ['unit_id', 'trail_id'], 'place_by_unit') }}
