-- One row per context trail and label depth that the collection source covers: the other pages that link to the
-- terminal page.
{{ config(materialized='table') }}

with linking_pages as (
    select distinct
        terminals.unit_id,
        links.source_page_id as page_id,
        pages.usable_label_id as label_id
    from {{ ref('int_page_links') }} as links
    inner join {{ ref('int_terminal_pages') }} as terminals on links.target_page_id = terminals.page_id
    inner join {{ ref('int_page_labels') }} as pages on links.source_page_id = pages.page_id
    cross join {{ ref('int_periods') }} as periods
    where pages.usable_label_id is not null and (links.seen_micros is null or links.seen_micros < periods.split_micros)
)

-- For each trail and label depth: those pages but its own, counted by label and ranked.
select *
from ({{ count_other_pages(ref('int_trail_units'), 'linking_pages', ref('int_label_cuts')) }}) as predictions
