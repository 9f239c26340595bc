-- One row per ended forecast and pair of features: what least squares needs to fit the chance that a user who comes
-- views a label. Each share was forecast at its own cut, so the fit learns how far to trust a share in earnest.
{{ config(materialized='table') }}

with default_rows as (
    select * from {{ ref('int_default_weights') }}
    where part = 'view'
),

defaults as (
    {{ weights_as_columns('default_rows', ['part', 'horizon_id'], view_features()) }}
),

examples as (
    select
        shares.cut_id,
        shares.horizon_id,
        defaults.part,
        {%- for feature in view_features() %}
            shares.{{ feature }},
        {%- endfor %}
        case when outcomes.label_id is null then 0 else 1 end as outcome,
        {{ weighted_sum(view_features(), 'shares', 'defaults') }} as default_log_odds
    from {{ ref('int_label_shares') }} as shares
    inner join {{ ref('int_returns') }} as returns
        on
            shares.cut_id = returns.cut_id
            and shares.horizon_id = returns.horizon_id
            and shares.user_key = returns.user_key
    inner join defaults on shares.horizon_id = defaults.horizon_id
    left join {{ ref('int_outcomes') }} as outcomes
        on
            shares.cut_id = outcomes.cut_id
            and shares.horizon_id = outcomes.horizon_id
            and shares.user_key = outcomes.user_key
            and shares.label_id = outcomes.label_id
    where shares.cut_id > 0
),

step as (
    {{ newton_step('examples', ['cut_id', 'horizon_id']) }}
)

select * from ({{ sums_of_products('step', ['cut_id', 'horizon_id', 'part'], view_features()) }}) as sums
