-- One row per split, model and cohort that has test visits, with all six measures.
with accuracy as (
    select
        split_id,
        model,
        cohort,
        {{ accuracy_measures() }}
    from {{ ref('int_topic_outcomes') }}
    group by split_id, model, cohort
)

select
    accuracy.*,
    divergences.users,
    divergences.kl,
    divergences.js,
    splits.scope,
    splits.train_from,
    splits.train_to,
    splits.test_period
from accuracy
inner join {{ ref('int_topic_divergences') }} as divergences
    on
        accuracy.split_id = divergences.split_id
        and accuracy.model = divergences.model
        and accuracy.cohort = divergences.cohort
inner join {{ ref('int_topic_splits') }} as splits on accuracy.split_id = splits.split_id
