-- One row per forecast, user and candidate label: the chance that they come, times the chance that they then view it.
with weight_rows as (
    select * from {{ ref('int_chance_weights') }}
    where part = 'view'
),

weights as (
    {{ weights_as_columns('weight_rows', ['cut_id', 'horizon_id'], view_features()) }}
),

chances as (
    select
        shares.cut_id,
        shares.horizon_id,
        shares.user_key,
        shares.label_id,
        shares.is_contender,
        shares.has_viewed,
        shares.share,
        shares.main_source,
        users.return_chance,
        {{ chance_of(weighted_sum(view_features(), 'shares', 'weights')) }} as view_chance
    from {{ ref('int_label_shares') }} as shares
    left join weights on shares.cut_id = weights.cut_id and shares.horizon_id = weights.horizon_id
    left join {{ ref('int_return_chances') }} as users
        on shares.cut_id = users.cut_id and shares.horizon_id = users.horizon_id and shares.user_key = users.user_key
)

select
    *,
    return_chance * view_chance as probability
from chances
