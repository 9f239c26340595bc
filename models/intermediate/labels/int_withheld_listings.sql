-- One row per listed page with any withheld category, be it its primary label, another, or one in an excluded branch.
{{ config(materialized='table') }}

select distinct
    entries.page_id as listing_id,
    entries.page,
    entries.host
from {{ ref('int_directory_entries') }} as entries
inner join {{ ref('int_withheld_categories') }} as withheld on {{ lower_text('entries.label') }} = withheld.label_key
where entries.page_id is not null
