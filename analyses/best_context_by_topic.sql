-- Does the best context depend on what is being read? One row per top-level label of the terminal page.
-- Scores are ndcg_at_10 at `analysis_horizon`. The gaps are not tested, so mind the number of trails.
with horizon as (
    {{ chosen_horizon(ref('int_study_horizons')) }}
),

trails as (
    select
        trails.trail_id,
        ancestors.ancestor_id as topic_id,
        count(*) over (partition by ancestors.ancestor_id) as trails
    from {{ ref('int_context_trails') }} as trails
    inner join {{ ref('int_label_ancestors') }} as ancestors on trails.label_id = ancestors.label_id
    inner join {{ ref('int_truths') }} as truths on trails.trail_id = truths.trail_id
    inner join horizon on truths.horizon_id = horizon.horizon_id
    where ancestors.depth = 1 and truths.cut_depth = {{ full_depth() }}
),

-- A trail that a source does not cover has no row here, and counts as 0.
means as (
    select
        trails.topic_id,
        trails.trails,
        scores.model_id,
        sum(scores.ndcg_at_10) / trails.trails as score
    from {{ ref('int_trail_scores') }} as scores
    inner join horizon on scores.horizon_id = horizon.horizon_id
    inner join {{ ref('int_variants') }} as variants on scores.variant_id = variants.variant_id
    inner join trails on scores.trail_id = trails.trail_id
    where variants.label_depth = 'full' and variants.frequency_filter = 'none'
    group by trails.topic_id, trails.trails, scores.model_id
)

select
    labels.label as topic,
    means.trails,
    sources.source as best_source,
    round(means.score, 3) as score,
    lead(sources.source) over by_score as runner_up,
    round(lead(means.score) over by_score, 3) as runner_up_score
from means
inner join {{ ref('int_sources') }} as sources on means.model_id = sources.model_id
inner join {{ ref('int_labels') }} as labels on means.topic_id = labels.label_id
window by_score as (partition by means.topic_id order by round(means.score, 9) desc, means.model_id asc)
qualify row_number() over by_score = 1
order by means.trails desc, labels.label asc
