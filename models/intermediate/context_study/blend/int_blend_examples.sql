-- One row per sampled context trail, horizon and candidate label: what the trail blend learns from.
{%- set sampled_trails = 20000 %}
{%- set small_share = 0.01 %}
{%- set features = trail_blend_features() %}

-- Trails are numbered in the order of their users' hashes, so the first are a fair sample.
with candidates as (
    select * from {{ ref('int_blend_candidates') }}
    where trail_id < {{ sampled_trails }}
),

truths as (
    select * from {{ ref('int_truths') }}
    where cut_depth = {{ full_depth() }} and trail_id < {{ sampled_trails }}
)

select
    candidates.*,
    trails.user_key,
    trails.user_fold,
    truths.horizon_id,
    -- The label's share of the future's views.
    coalesce({{ list_item('truths.views', list_place('truths.label_ids', 'candidates.label_id')) }}, 0)
    / {{ list_total('truths.views') }} as target,
    -- A likelier label's views vary more, and the first one or two would otherwise decide the fit.
    1 / ({{ small_share }} + (candidates.{{ features | join(' + candidates.') }}) / {{ features | length }})
        as importance
from candidates
inner join truths on candidates.trail_id = truths.trail_id
inner join {{ ref('int_blend_trails') }} as trails on candidates.trail_id = trails.trail_id
