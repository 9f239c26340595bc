-- One row per context trail and label depth that the task source covers: the other pages clicked for any query that
-- also led to the terminal page.
{{ config(materialized='table') }}

with query_pages as (
    select distinct
        clicks.query_id,
        clicks.page_id
    from {{ ref('int_query_clicks') }} as clicks
    cross join {{ ref('int_periods') }} as periods
    where clicks.clicked_micros is null or clicks.clicked_micros < periods.split_micros
),

narrow_queries as (
    select query_id from query_pages
    group by query_id
    having count(*) <= {{ setting('max_pages_per_query') }}
),

terminal_queries as (
    select distinct
        terminals.unit_id,
        query_pages.query_id
    from query_pages
    inner join {{ ref('int_terminal_pages') }} as terminals on query_pages.page_id = terminals.page_id
    where query_pages.query_id in (select narrow_queries.query_id from narrow_queries)
),

usable_clicks as (
    select distinct
        query_pages.query_id,
        query_pages.page_id,
        pages.usable_label_id as label_id
    from query_pages
    inner join {{ ref('int_page_labels') }} as pages on query_pages.page_id = pages.page_id
    where pages.usable_label_id is not null
),

co_clicked_pages as (
    select distinct
        terminal_queries.unit_id,
        usable_clicks.page_id,
        usable_clicks.label_id
    from terminal_queries
    inner join usable_clicks on terminal_queries.query_id = usable_clicks.query_id
)

-- For each trail and label depth: those pages but its own, counted by label and ranked.
select *
from ({{ count_other_pages(ref('int_trail_units'), 'co_clicked_pages', ref('int_label_cuts')) }}) as predictions
