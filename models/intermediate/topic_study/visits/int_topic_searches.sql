-- One row per dated search row that has a user. Empty unless the topic study runs on search clicks.
{{ config(materialized='table') }}

with searches as (
    select
        searches.user_id,
        searches.acted_micros,
        searches.page_id,
        labels.usable_label_id as label_id,
        cast(row_number() over (
            partition by searches.user_id, searches.acted_micros order by searches.page nulls first
        ) as integer) as tie_rank
    from {{ ref('int_search_actions') }} as searches
    left join {{ ref('int_page_labels') }} as labels on searches.page_id = labels.page_id
    where
        {{ studies_topics_of('search_clicks') }}
        and searches.user_id is not null and searches.acted_micros is not null
)

{{ with_ordered_id('searches', ['user_id'], 'user_key') }}
