-- One row per ended forecast and pair of features: what least squares needs to fit each item's share of the first
-- visits to come. Only items that could be recommended count, so the scale does not depend on how many others appear.
{{ config(materialized='table') }}

with visited as (
    select
        visits.cut_id,
        visits.horizon_id,
        visits.item_number,
        sum(visits.share) as users
    from {{ ref('int_new_visits') }} as visits
    inner join {{ ref('int_item_popularity') }} as items
        on visits.cut_id = items.cut_id and visits.item_number = items.item_number
    group by visits.cut_id, visits.horizon_id, visits.item_number
),

totals as (
    select
        cut_id,
        horizon_id,
        sum(users) as users
    from visited
    group by cut_id, horizon_id
),

examples as (
    select
        items.*,
        totals.horizon_id,
        'trend' as part,
        coalesce(visited.users, 0) / totals.users as target,
        -- A likelier item's share varies more, so it counts less. Beyond 300 users, every cut has the same say.
        1 / (0.003 + ({{ trend_features() | join(' + ') }}) / {{ trend_features() | length }})
        * least(totals.users / 300, 1) as importance
    from {{ ref('int_item_popularity') }} as items
    inner join totals on items.cut_id = totals.cut_id
    left join visited
        on
            totals.cut_id = visited.cut_id
            and totals.horizon_id = visited.horizon_id
            and items.item_number = visited.item_number
)

select * from ({{ sums_of_products('examples', ['cut_id', 'horizon_id', 'part'], trend_features()) }}) as sums
