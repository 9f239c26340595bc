-- One row: the periods and users that the topic study found, and why it has no scores if it has none.
{{ config(tags=['published']) }}

with users as (
    select
        count(*) as users,
        count(case when is_studied then 1 end) as studied_users,
        max(case when not is_outlier then early_actions end) as most_early_actions
    from {{ ref('int_topic_users') }}
),

visits as (
    select cast(coalesce(sum(visits), 0) as bigint) as visits from {{ ref('int_user_transitions') }}
    where not is_whole_log
),

study as (
    select count(*) as topics from {{ ref('int_known_topics') }}
    where not is_whole_log
),

splits as (
    select
        count(*) as splits,
        count(case when test_period > train_to then 1 end) as held_out_splits
    from {{ ref('int_topic_splits') }}
    where split_id in (select outcomes.split_id from {{ ref('int_paper_outcomes') }} as outcomes)
)

select
    {{ text_literal(setting('topic_events')) }} as topic_events,
    {{ from_micros('calendar.start_micros') }} as started_at,
    {{ from_micros('calendar.end_micros') }} as ended_at,
    cast(calendar.period_micros as double) / {{ micros(days=1) }} as period_days,
    calendar.periods,
    users.users,
    users.studied_users,
    visits.visits,
    study.topics,
    splits.splits,
    splits.held_out_splits,
    case
        when splits.held_out_splits > 0 then null
        when users.users = 0 and {{ studies_topics_of('search_clicks') }}
            then 'No search row has both a user and a time.'
        when users.users = 0 then 'The log has no views.'
        when calendar.log_end_micros <= calendar.start_micros then 'The log ends before topic_start.'
        when calendar.periods = 0 then 'The log is shorter than one period. Lower topic_period_days.'
        when users.most_early_actions = 0 then 'Periods 1 and 2 hold no actions. Move topic_start.'
        when users.studied_users = 0
            then concat(
                'No user has more than {{ setting("min_topic_actions") }} actions in periods 1 and 2; the most is ',
                cast(users.most_early_actions as string), '. Lower min_topic_actions, or raise topic_period_days.'
            )
        when visits.visits = 0 then 'No studied user visited a usable page. See label_coverage.'
        when calendar.periods = 1
            then 'One period leaves none to test on. Lower topic_period_days, or raise topic_periods.'
        else 'No studied user has visits in both a training period and its test period. Raise topic_period_days.'
    end as problem
from {{ ref('int_topic_calendar') }} as calendar
cross join users
cross join visits
cross join splits
cross join study
