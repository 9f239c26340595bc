-- One row per withheld label that reached a user's interests, an audience, a trend or a recommendation, and per
-- withheld site or page that is recommended.
with served as (
    select distinct label from {{ ref('user_interests') }}
    union all
    select distinct coalesce(category, label) as label from {{ ref('audiences') }}
    union all
    select distinct coalesce(category, label) as label from {{ ref('interest_trends') }}
    union all
    select distinct label from {{ ref('recommendations') }}
    union all
    select distinct label from {{ ref('trending_items') }}
    union all
    select distinct label from {{ ref('audience_precision') }}
    union all
    select distinct related_label as label from {{ ref('related_interests') }}
),

withheld_items as (
    select hosts.host as page
    from {{ ref('int_withheld_hosts') }} as withheld
    inner join {{ ref('int_hosts') }} as hosts on withheld.host_id = hosts.host_id
    union all
    select pages.page
    from {{ ref('int_withheld_pages') }} as withheld
    inner join {{ ref('int_pages') }} as pages on withheld.page_id = pages.page_id
)

select labels.label as name
from served
inner join {{ ref('int_labels') }} as labels on served.label = labels.label
inner join {{ ref('int_withheld_labels') }} as withheld on labels.label_id = withheld.label_id
union all
select withheld_items.page as name
from withheld_items
where withheld_items.page in (select recommendations.page from {{ ref('recommendations') }} as recommendations)
