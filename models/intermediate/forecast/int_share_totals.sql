-- One row per horizon and known user: what their shares of all labels, candidates or not, add up to at `as_of`.
with weights as (
    {{ weights_as_columns(ref('int_share_weights'), ['cut_id', 'horizon_id'], share_features()) }}
),

own as (
    select
        {%- for feature in own_features() %}
            sum({{ feature }}) as {{ feature }},
        {%- endfor %}
        user_key
    from {{ ref('int_own_features') }}
    where cut_id = 0
    group by user_key
),

crowd as (
    select
        sum(popular_hour) as popular_hour,
        sum(popular_day) as popular_day,
        sum(popular_month) as popular_month,
        sum(popular_time_of_day) as popular_time_of_day
    from {{ ref('int_label_features') }}
    where cut_id = 0
),

totals as (
    select
        {%- for feature in own_features() %}
            own.{{ feature }},
        {%- endfor %}
        users.user_key,
        {{ crowd_columns('crowd', 'users.lightness') }}
    from {{ ref('int_user_features') }} as users
    cross join crowd
    left join own on users.user_key = own.user_key
    where users.cut_id = 0
)

select
    weights.horizon_id,
    totals.user_key,
    coalesce({{ weighted_sum(own_features(), 'totals', 'weights') }}, 0)
    + {{ weighted_sum(crowd_features(), 'totals', 'weights') }} as total
from totals
inner join weights on weights.cut_id = 0
