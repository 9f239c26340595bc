-- One row per user, period or the whole log, kind of gap, and pair of topic sets, with the visits that it led to.
-- A user's first visit has no `from_set_id`. From here on the study reads these counts, and never the visits again.
{{ config(materialized='table') }}

with visits as (
    select
        visits.*,
        pages.host_id
    from {{ ref('int_trained_visits') }} as visits
    left join {{ ref('int_page_labels') }} as pages on {{ builds_extras() }} and visits.page_id = pages.page_id
),

transitions as (
    select
        is_whole_log,
        period,
        user_key,
        acted_micros - lag(acted_micros) over in_order < {{ micros(minutes=setting('short_gap_minutes')) }} as is_short,
        {{ builds_extras() }} and coalesce(host_id != lag(host_id) over in_order, false) as is_cross_site,
        lag(topic_set_id) over in_order as from_set_id,
        topic_set_id as to_set_id
    from visits
    window in_order as (partition by user_key, is_whole_log order by acted_micros, tie_rank)
)

select
    *,
    count(*) as visits
from transitions
group by all
