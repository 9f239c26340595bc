-- One row per forecast and user, with the features that say whether they will come, other than the traffic.
select
    users.cut_id,
    traffic.horizon_id,
    users.user_key,
    {%- for feature in return_features() if feature not in ['traffic', 'base_rate'] %}
        cast(users.{{ feature }} as double) as {{ feature }},
    {%- endfor %}
    traffic.expected_traffic,
    traffic.actual_traffic,
    1 as base_rate
from {{ ref('int_user_features') }} as users
inner join {{ ref('int_traffic') }} as traffic on users.cut_id = traffic.cut_id
