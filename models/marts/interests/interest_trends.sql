-- One row per horizon and label or category: the known users expected to view it, beside the span just ended.
with labels as (
    select * from {{ ref('int_label_viewers') }}
),

listed as (
    select
        horizon_id,
        label_id,
        false as is_category,
        listed_viewers as viewers
    from labels
    union all
    select
        horizon_id,
        label_id,
        true as is_category,
        sum(probability) as viewers
    from {{ ref('int_audience_chances') }}
    where is_category
    group by horizon_id, label_id
),

unlisted as (
    select
        horizon_id,
        label_id,
        false as is_category,
        unlisted_viewers as viewers
    from labels
    union all
    select
        labels.horizon_id,
        categories.category_id as label_id,
        true as is_category,
        sum(labels.unlisted_viewers) as viewers
    from labels
    inner join {{ ref('int_categories') }} as categories on labels.label_id = categories.label_id
    group by labels.horizon_id, categories.category_id
),

everyone as (
    select
        horizon_id,
        sum(return_chance) as returns
    from {{ ref('int_return_chances') }}
    where cut_id = 0
    group by horizon_id
),

-- Only those who come and view nothing listed in a category can add to it.
expected as (
    select
        listed.horizon_id,
        listed.label_id,
        listed.is_category,
        listed.viewers + (everyone.returns - listed.viewers) * (1 - exp(-unlisted.viewers / everyone.returns))
            as viewers
    from listed
    inner join unlisted
        on
            listed.horizon_id = unlisted.horizon_id
            and listed.label_id = unlisted.label_id
            and listed.is_category = unlisted.is_category
    inner join everyone on listed.horizon_id = everyone.horizon_id
)

select
    audiences.label,
    audiences.horizon,
    expected.viewers as expected_viewers,
    coalesce(recent.viewers, 0) as recent_viewers,
    coalesce(recent.known_viewers, 0) as recent_known_viewers,
    -- The forecast is of known users alone, so strangers are left out of what it is compared with.
    expected.viewers / nullif(recent.known_viewers, 0) - 1 as change,
    audiences.category
from expected
inner join {{ ref('int_audiences') }} as audiences
    on
        expected.horizon_id = audiences.horizon_id
        and expected.label_id = audiences.label_id
        and expected.is_category = audiences.is_category
left join {{ ref('int_recent_viewers') }} as recent
    on
        expected.horizon_id = recent.horizon_id
        and expected.label_id = recent.label_id
        and expected.is_category = recent.is_category
