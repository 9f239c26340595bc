-- One row per page that stands for some trail's terminal page when other people's behaviour is matched to it.
-- Its unit is the page itself or, with `context_unit: site`, its host.
{{ config(materialized='table') }}

with units as (
    select
        page_id,
        {{ 'host_id' if setting('context_unit') == 'site' else 'page_id' }} as unit_id
    from {{ ref('int_page_labels') }}
),

terminal_units as (
    select unit_id from units
    where page_id in (select trails.page_id from {{ ref('int_context_trails') }} as trails)
)

select * from units
where unit_id in (select terminal_units.unit_id from terminal_units)
