-- One row per ended forecast and pair of features: what least squares needs to fit each label's share of the views
-- of a user who came back.
{{ config(materialized='table') }}

with returns as (
    select
        *,
        count(*) over (partition by cut_id, horizon_id) as users
    from {{ ref('int_returns') }}
    where labels > 0
),

examples as (
    select
        candidates.*,
        returns.horizon_id,
        'share' as part,
        coalesce(outcomes.share, 0) as target,
        -- A likelier label's share varies more, so it counts less. Beyond 300 users, every cut has the same say.
        1 / (0.1 + ({{ share_features() | join(' + ') }}) / {{ share_features() | length }})
        / greatest(returns.users, 300) as importance
    from {{ ref('int_label_candidates') }} as candidates
    inner join returns on candidates.cut_id = returns.cut_id and candidates.user_key = returns.user_key
    left join {{ ref('int_outcomes') }} as outcomes
        on
            returns.cut_id = outcomes.cut_id
            and returns.horizon_id = outcomes.horizon_id
            and returns.user_key = outcomes.user_key
            and candidates.label_id = outcomes.label_id
    where candidates.cut_id > 0
)

select * from ({{ sums_of_products('examples', ['cut_id', 'horizon_id', 'part'], share_features()) }}) as sums
