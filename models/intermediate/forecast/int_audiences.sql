-- One row per audience: a horizon, with a viewed label or a whole category.
-- `category` names the branch that an audience covers wholly, so a label with others under it has none.
{{ config(materialized='table') }}

with viewed as (
    select label_id from {{ ref('int_label_features') }}
    where cut_id = 0
),

-- These mean the same from day to day, whether or not anyone has viewed them yet.
page_labels as (
    select label_id from viewed
    union distinct
    select label_id from {{ ref('int_listings') }}
),

categories as (
    select distinct category_id from {{ ref('int_categories') }}
),

audiences as (
    select
        labels.label_id,
        false as is_category,
        labels.label,
        case when categories.category_id is null then labels.label end as category
    from viewed
    inner join {{ ref('int_labels') }} as labels on viewed.label_id = labels.label_id
    left join categories on viewed.label_id = categories.category_id
    union all
    select
        labels.label_id,
        true as is_category,
        -- A label means the same in every mart, so a category that shares its name with one needs another.
        case when page_labels.label_id is null then labels.label else labels.label || '/*' end as label,
        labels.label as category
    from categories
    inner join {{ ref('int_labels') }} as labels on categories.category_id = labels.label_id
    left join page_labels on categories.category_id = page_labels.label_id
),

by_horizon as (
    select
        audiences.*,
        horizons.horizon_id,
        horizons.horizon
    from audiences
    cross join {{ ref('int_horizons') }} as horizons
)

select *
from ({{ with_ordered_id('by_horizon', ['label_id', 'is_category', 'horizon_id'], 'audience_id') }}) as numbered
