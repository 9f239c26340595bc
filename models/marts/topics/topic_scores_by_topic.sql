-- One row per model, cohort, split and topic that was visited or predicted in its test.
{{ config(tags=['published']) }}

with outcomes as (
    select * from {{ ref('int_paper_outcomes') }}
),

counts as (
    select
        outcomes.split_id,
        outcomes.model,
        outcomes.cohort,
        sets.topic_id,
        outcomes.visits,
        0 as predictions,
        case when sets.topic_id = outcomes.predicted_topic_id then outcomes.visits else 0 end as hits
    from outcomes
    inner join {{ ref('int_topic_sets') }} as sets on outcomes.to_set_id = sets.topic_set_id
    union all
    select
        outcomes.split_id,
        outcomes.model,
        outcomes.cohort,
        outcomes.predicted_topic_id as topic_id,
        0 as visits,
        outcomes.visits as predictions,
        0 as hits
    from outcomes
),

totals as (
    select
        split_id,
        model,
        cohort,
        topic_id,
        cast(sum(visits) as bigint) as visits,
        cast(sum(predictions) as bigint) as predictions,
        cast(sum(hits) as bigint) as hits
    from counts
    group by split_id, model, cohort, topic_id
)

select
    totals.model,
    totals.cohort,
    splits.train_from,
    splits.train_to,
    splits.test_period,
    labels.label as topic,
    totals.visits,
    totals.predictions,
    totals.hits,
    totals.hits / nullif(totals.predictions, 0) as precision,
    totals.hits / nullif(totals.visits, 0) as recall,
    2 * totals.hits / (totals.visits + totals.predictions) as f1
from totals
inner join {{ ref('int_topic_splits') }} as splits on totals.split_id = splits.split_id
inner join {{ ref('int_labels') }} as labels on totals.topic_id = labels.label_id
