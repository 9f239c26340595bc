-- One row per category that is withheld, excluded branches too: it is sensitive and not allowed, or the user names it.
{{ config(materialized='table') }}

with allowed as (
    {{ text_rows(setting('allowed_labels'), 'category') }}
),

extra as (
    {{ text_rows(setting('extra_withheld_labels'), 'category') }}
),

rules as (
    select
        {{ lower_text(label_of('category')) }} as label_key,
        false as withholds
    from allowed
    union all
    select
        {{ lower_text(label_of('category')) }} as label_key,
        true as withholds
    from extra
),

labels as (
    select label_key from {{ ref('int_labels') }}
    union distinct
    select {{ lower_text('label') }} as label_key from {{ ref('int_directory_entries') }}
    where set_aside_reason = 'excluded top category'
),

rule_depths as (
    select distinct {{ count_parts('label_key', '/') }} as depth from rules
),

-- Of the user's entries at or above a label the nearest decides, and one in both lists withholds.
ruled as (
    select
        labels.label_key,
        rules.withholds
    from labels
    cross join rule_depths
    inner join rules on {{ first_parts('labels.label_key', 'rule_depths.depth') }} = rules.label_key
    qualify row_number() over (
        partition by labels.label_key order by length(rules.label_key) desc, rules.withholds desc
    ) = 1
)

select
    label_key,
    cast(null as string) as word,
    'extra_withheld_labels' as subject
from ruled
where withholds
union all
select
    {{ lower_text('name') }} as label_key,
    min(word) as word,
    min_by(subject, word) as subject
from {{ ref('int_sensitive_names') }}
where kind = 'label' and {{ lower_text('name') }} not in (select ruled.label_key from ruled)
group by {{ lower_text('name') }}
