-- One row per horizon, fold of users and pair of features: the sums that least squares needs, and their users.
{{ config(materialized='table') }}

with examples as (
    select * from {{ ref('int_blend_examples') }}
),

sums as (
    {{ sums_of_products('examples', ['horizon_id', 'user_fold'], trail_blend_features()) }}
),

fold_sizes as (
    select
        horizon_id,
        user_fold,
        count(distinct user_key) as users
    from examples
    group by horizon_id, user_fold
)

select
    sums.*,
    fold_sizes.users
from sums
inner join fold_sizes on sums.horizon_id = fold_sizes.horizon_id and sums.user_fold = fold_sizes.user_fold
