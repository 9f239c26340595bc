-- One row per visit and use: in one of the study's periods, or in the whole log, which has no `period`.
with calendar as (
    select * from {{ ref('int_topic_calendar') }}
),

studied as (
    select
        visits.*,
        visits.acted_micros - (select calendar.start_micros from calendar) as elapsed_micros
    from {{ ref('int_topic_visits') }} as visits
    inner join {{ ref('int_topic_users') }} as users on visits.user_key = users.user_key
    where
        users.is_studied
        and visits.acted_micros >= (select calendar.start_micros from calendar)
        and visits.acted_micros < (select calendar.end_micros from calendar)
)

select
    false as is_whole_log,
    cast({{ divide_whole('elapsed_micros', micros(days=setting('topic_period_days'))) }} + 1 as integer) as period,
    user_key,
    acted_micros,
    tie_rank,
    page_id,
    topic_set_id
from studied
union all
-- The whole log feeds the per-user marts, so it passes over crawlers, and withheld pages as if they had no label.
select
    true as is_whole_log,
    null as period,
    visits.user_key,
    visits.acted_micros,
    visits.tie_rank,
    visits.page_id,
    visits.topic_set_id
from {{ ref('int_topic_visits') }} as visits
inner join {{ ref('int_topic_users') }} as users on visits.user_key = users.user_key
where
    {{ builds_extras() }}
    and not users.is_crawler
    and not exists (
        select 1 from {{ ref('int_withheld_pages') }} as withheld
        where visits.page_id = withheld.page_id
    )
