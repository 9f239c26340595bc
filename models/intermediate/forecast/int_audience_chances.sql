-- One row per horizon, user and candidate label or category above one: the chance that they view it.
-- Once a user has come, their labels are taken to be independent.
select
    chances.horizon_id,
    chances.user_key,
    chances.label_id,
    false as is_category,
    chances.probability
from {{ ref('int_label_chances') }} as chances
where chances.cut_id = 0
union all
select
    chances.horizon_id,
    chances.user_key,
    categories.category_id as label_id,
    true as is_category,
    max(chances.return_chance) * (1 - exp(sum(ln(greatest(1 - chances.view_chance, 1e-12))))) as probability
from {{ ref('int_label_chances') }} as chances
inner join {{ ref('int_categories') }} as categories on chances.label_id = categories.label_id
-- Were the two filters spelt alike, DuckDB would store all the chances to read them twice, even with no categories.
where chances.cut_id < 1
group by chances.horizon_id, chances.user_key, categories.category_id
