-- One row per ended forecast and pair of features: what least squares needs to fit the chance that a user comes.
{{ config(materialized='table') }}

with default_rows as (
    select * from {{ ref('int_default_weights') }}
    where part = 'return'
),

defaults as (
    {{ weights_as_columns('default_rows', ['part', 'horizon_id'], return_features()) }}
),

users as (
    select
        *,
        actual_traffic as traffic
    from {{ ref('int_return_features') }}
    where cut_id > 0
),

examples as (
    select
        users.*,
        defaults.part,
        case when returns.user_key is null then 0 else 1 end as outcome,
        {{ weighted_sum(return_features(), 'users', 'defaults') }} as default_log_odds
    from users
    inner join defaults on users.horizon_id = defaults.horizon_id
    left join {{ ref('int_returns') }} as returns
        on users.cut_id = returns.cut_id and users.horizon_id = returns.horizon_id and users.user_key = returns.user_key
),

step as (
    {{ newton_step('examples', ['cut_id', 'horizon_id']) }}
)

select * from ({{ sums_of_products('step', ['cut_id', 'horizon_id', 'part'], return_features()) }}) as sums
