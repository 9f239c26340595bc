-- One row per pool and pair of topics seen in it, with each chain's `lift`: what the counts add to its probability.
-- A pair never seen has none, so no model needs a row for every pair of topics.
{%- set smoothing = setting('smoothing') %}

with estimates as (
    select
        seen.training_id,
        seen.pool_id,
        seen.from_topic_id,
        seen.to_topic_id,
        (1 - {{ smoothing }}) * (seen.short_weight + seen.long_weight) / (totals.short_weight + totals.long_weight)
            as markov_lift,
        seen.short_weight / nullif(totals.short_weight, 0) as short_share,
        seen.long_weight / nullif(totals.long_weight, 0) as long_share
    from {{ ref('int_pool_transitions') }} as seen
    -- A pool implies its training. Joining on both lets a filter on training_id reach both tables.
    inner join {{ ref('int_pool_origins') }} as totals
        on
            seen.training_id = totals.training_id
            and seen.pool_id = totals.pool_id
            and seen.from_topic_id = totals.from_topic_id
)

select
    training_id,
    pool_id,
    from_topic_id,
    to_topic_id,
    markov_lift,
    -- With nothing counted after such a gap, the timed model is markov.
    coalesce((1 - {{ smoothing }}) * short_share + {{ smoothing }} * markov_lift, markov_lift) as short_lift,
    coalesce((1 - {{ smoothing }}) * long_share + {{ smoothing }} * markov_lift, markov_lift) as long_lift
from estimates
