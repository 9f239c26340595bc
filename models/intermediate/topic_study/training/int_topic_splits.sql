-- One row per scope and split of the periods into training and test. The scope `cross_site` tests only the transitions
-- that change host. Splits that train on the same periods share a training_id.
{{ config(materialized='table') }}

with periods as (
    select
        periods as last_period,
        {{ each_number(1, 'periods') }} as period
    from {{ ref('int_topic_calendar') }}
),

splits as (
    select
        1 as train_from,
        1 as train_to,
        period as test_period
    from periods
    union distinct
    select
        1 as train_from,
        period as train_to,
        last_period as test_period
    from periods
    where period < last_period
    union distinct
    select
        period as train_from,
        period as train_to,
        last_period as test_period
    from periods
    where period < last_period
)

select
    cast(row_number() over (
        order by scopes.scope, splits.train_from, splits.train_to, splits.test_period
    ) as integer) as split_id,
    cast(dense_rank() over (order by splits.train_from, splits.train_to) as integer) as training_id,
    scopes.scope,
    cast(splits.train_from as integer) as train_from,
    cast(splits.train_to as integer) as train_to,
    cast(splits.test_period as integer) as test_period
from splits
cross join (values ('all'), ('cross_site')) as scopes (scope)
where scopes.scope = 'all' or {{ builds_extras() }}
