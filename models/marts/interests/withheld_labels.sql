-- One row per viewed label that per-user marts leave out, with the reason.
with viewed as (
    select
        label_id,
        count(*) as views
    from {{ ref('int_views') }}
    where label_id in (select withheld.label_id from {{ ref('int_withheld_labels') }} as withheld)
    group by label_id
)

select
    labels.label,
    withheld.subject,
    withheld.word,
    viewed.views
from {{ ref('int_withheld_labels') }} as withheld
inner join viewed on withheld.label_id = viewed.label_id
inner join {{ ref('int_labels') }} as labels on withheld.label_id = labels.label_id
