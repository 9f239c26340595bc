-- One row per source whose input is present. Each id is one bit, so a combination's id is the sum of its members'.
{{ config(materialized='table') }}

with sources as (
    select *
    from (
        values
        ({{ source_id('none') }}, 'none', 'n', 'page_views'),
        ({{ source_id('interaction') }}, 'interaction', 'i', 'page_views'),
        ({{ source_id('task') }}, 'task', 't', 'search_clicks'),
        ({{ source_id('collection') }}, 'collection', 'c', 'links'),
        ({{ source_id('social') }}, 'social', 's', 'page_views'),
        ({{ source_id('historic') }}, 'historic', 'h', 'page_views')
    ) as sources (model_id, source, letter, input_name)
)

select
    sources.model_id,
    sources.source,
    sources.letter
from sources
inner join {{ ref('stg_inputs') }} as inputs on sources.input_name = inputs.input_name
where inputs.is_present
