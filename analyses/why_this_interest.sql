-- Why was this user given this interest? One row per interest and feature, with the feature's part in its score.
-- `analysis_user` defaults to the most active user with interests; `analysis_category` narrows the interests.
{%- set category = label_of(argument('analysis_category')) %}
with horizon as (
    {{ chosen_horizon(ref('int_horizons')) }}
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
),

shares as (
    select
        shares.*,
        chosen.user_id,
        interests.rank,
        labels.label
    from {{ ref('int_label_shares') }} as shares
    inner join chosen on shares.user_key = chosen.user_key
    inner join horizon on shares.horizon_id = horizon.horizon_id
    inner join {{ ref('int_labels') }} as labels on shares.label_id = labels.label_id
    inner join {{ ref('user_interests') }} as interests
        on chosen.user_id = interests.user_id and horizon.horizon = interests.horizon and labels.label = interests.label
    cross join asked
    where shares.cut_id = 0 and left(labels.label_key || '/', length(asked.prefix)) = asked.prefix
),

parts as (
    select
        shares.*,
        weights.feature,
        weights.weight,
        weights.weight * case weights.feature
            {%- for feature in share_features() %}
                when '{{ feature }}' then shares.{{ feature }}
            {%- endfor %}
        end as part
    from shares
    inner join {{ ref('int_share_weights') }} as weights
        on shares.cut_id = weights.cut_id and shares.horizon_id = weights.horizon_id
)

select
    user_id,
    rank,
    label,
    feature,
    round(weight, 3) as weight,
    round(part / share, 3) as part_of_score
from parts
where part > 0
order by rank asc, part desc, feature asc
