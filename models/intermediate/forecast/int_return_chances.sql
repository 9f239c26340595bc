-- One row per forecast and user: the chance that they come within the horizon.
{{ config(materialized='table') }}

with weight_rows as (
    select * from {{ ref('int_chance_weights') }}
    where part = 'return'
),

weights as (
    {{ weights_as_columns('weight_rows', ['cut_id', 'horizon_id'], return_features()) }}
),

users as (
    select
        *,
        expected_traffic as traffic
    from {{ ref('int_return_features') }}
)

select
    users.cut_id,
    users.horizon_id,
    users.user_key,
    {{ chance_of(weighted_sum(return_features(), 'users', 'weights')) }} as return_chance
from users
inner join weights on users.cut_id = weights.cut_id and users.horizon_id = weights.horizon_id
