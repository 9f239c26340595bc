-- Why was this user given this interest? One row per interest and feature, with the feature's part in its score.
-- `analysis_user` defaults to the most active user with interests; `analysis_category` narrows the interests.
{%- set category = label_of(argument('analysis_category')) %}
with horizon as (
    {{ chosen_horizon() }}
),

chosen as (
    select
        user_key,
        user_id
    from {{ ref('int_users') }}
    where
        user_id = coalesce({{ argument('analysis_user') }}, user_id)
        and user_id in (select interests.user_id from {{ ref('user_interests') }} as interests)
    order by views desc, user_id asc
    limit 1
),

asked as (
    select coalesce(lower({{ category }}) || '/', '') as prefix
)

select
    chosen.user_id,
    reasons.rank,
    labels.label,
    features.feature,
    round(reasons.weight, 3) as weight,
    round(reasons.contribution / nullif(sum(reasons.contribution) over (partition by reasons.rank), 0), 3)
        as part_of_score
from {{ ref('int_label_shares') }} as reasons
inner join chosen on reasons.user_key = chosen.user_key
inner join horizon on reasons.horizon_id = horizon.horizon_id
inner join {{ ref('int_labels') }} as labels on reasons.label_id = labels.label_id
inner join {{ ref('int_default_weights') }} as features
    on reasons.horizon_id = features.horizon_id and reasons.feature_id = features.feature_id
cross join asked
where reasons.contribution > 0 and left(labels.label_key || '/', length(asked.prefix)) = asked.prefix
order by reasons.rank asc, reasons.contribution desc, features.feature asc
