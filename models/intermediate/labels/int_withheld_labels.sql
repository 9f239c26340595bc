-- One row per label that per-user marts leave out, with the reason.
select
    labels.label_id,
    withheld.word,
    withheld.subject
from {{ ref('int_withheld_categories') }} as withheld
inner join {{ ref('int_labels') }} as labels on withheld.label_key = labels.label_key
