-- One row per withheld label that reached a user's interests, an audience, a trend or a recommendation.
with served as (
    select distinct label from {{ ref('user_interests') }}
    union all
    select distinct coalesce(category, label) as label from {{ ref('audiences') }}
    union all
    select distinct coalesce(category, label) as label from {{ ref('interest_trends') }}
    union all
    select distinct label from {{ ref('recommendations') }}
)

select labels.label
from served
inner join {{ ref('int_labels') }} as labels on served.label = labels.label
inner join {{ ref('int_withheld_labels') }} as withheld on labels.label_id = withheld.label_id
