-- One row per viewed label and category that holds it. A category is a label with another viewed label under it.
{{ config(materialized='table') }}

with members as (
    select
        ancestors.label_id,
        ancestors.ancestor_id as category_id
    from {{ ref('int_label_ancestors') }} as ancestors
    inner join {{ ref('int_label_features') }} as viewed on ancestors.label_id = viewed.label_id
    where
        viewed.cut_id = 0
        -- An allowed label can lie under a withheld one.
        and ancestors.ancestor_id not in (select withheld.label_id from {{ ref('int_withheld_labels') }} as withheld)
)

select * from members
where category_id in (
    select parents.category_id from members as parents
    where parents.label_id != parents.category_id
)
