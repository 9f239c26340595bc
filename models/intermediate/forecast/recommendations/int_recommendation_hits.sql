-- One row per scored forecast, model and user who went on to visit something new: how their ten fared.
-- Each rival ranks the same candidates by one feature, and fills up by trend.
{{ config(materialized='table') }}

with weights as (
    {{ weights_as_columns(ref('int_item_weights'), ['cut_id', 'horizon_id'], item_features()) }}
),

models as (
    select model from (values ('blend'), ('trending'), ('trending_by_affinity'), ('item_knn')) as models (model)
),

users as (
    select
        visits.cut_id,
        visits.horizon_id,
        visits.user_key,
        count(*) as new_items
    from {{ ref('int_new_visits') }} as visits
    inner join {{ ref('int_cut_horizons') }} as cuts
        on visits.cut_id = cuts.cut_id and visits.horizon_id = cuts.horizon_id
    where cuts.is_scored
    group by visits.cut_id, visits.horizon_id, visits.user_key
),

ranked as (
    select
        items.cut_id,
        items.horizon_id,
        models.model,
        items.user_key,
        items.target > 0 as is_hit,
        row_number() over (
            partition by items.cut_id, items.horizon_id, models.model, items.user_key
            order by
                round(case models.model
                    when 'blend' then {{ weighted_sum(item_features(), 'items', 'weights') }}
                    when 'trending' then items.trend
                    when 'trending_by_affinity' then items.trend_by_interest + items.trend / 4
                    else items.trend_by_history + items.trend / 1000
                end, 9) desc,
                items.item_number asc
        ) as rank
    from {{ ref('int_item_examples') }} as items
    inner join users
        on items.cut_id = users.cut_id and items.horizon_id = users.horizon_id and items.user_key = users.user_key
    inner join weights on items.cut_id = weights.cut_id and items.horizon_id = weights.horizon_id
    cross join models
)

select
    users.horizon_id,
    models.model,
    users.user_key,
    users.new_items,
    count(ranked.rank) as hits,
    coalesce(sum(1 / log2(ranked.rank + 1)), 0) as gain
from users
cross join models
left join ranked
    on
        users.cut_id = ranked.cut_id
        and users.horizon_id = ranked.horizon_id
        and models.model = ranked.model
        and users.user_key = ranked.user_key
        and ranked.is_hit
        and ranked.rank <= 10
group by users.cut_id, users.horizon_id, models.model, users.user_key, users.new_items
