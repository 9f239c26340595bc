-- One row per context trail, with the unit of its terminal page.
select
    trails.trail_id,
    trails.user_key,
    trails.page_id,
    pages.unit_id
from {{ ref('int_context_trails') }} as trails
inner join {{ ref('int_terminal_pages') }} as pages on trails.page_id = pages.page_id
