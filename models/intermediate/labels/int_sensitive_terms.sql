-- One row per spelling of a term in the seed, as the text to look for in a name's part written `/ like this /`.
with term_lists as (
    select
        subject,
        {{ split_text('terms', '|') }} as terms
    from {{ ref('sensitive_terms') }}
),

terms as (
    {{ list_rows('term_lists', ['subject'], {'term': 'terms'}) }}
),

spellings as (
    select
        subject,
        term,
        term as spelling
    from terms
    union distinct
    select
        subject,
        term,
        replace(term, ' ', '') as spelling
    from terms
    union distinct
    select
        subject,
        term,
        replace(replace(replace(term, 'ä', 'ae'), 'ö', 'oe'), 'ü', 'ue') as spelling
    from terms
),

bounded as (
    select
        subject,
        replace(replace(term, '*', ''), '=', '') as word,
        {{ plain_words('spelling') }} as letters,
        case when term like '=%' then '/ ' when term like '*%' then '' else ' ' end as opening,
        case when term like '=%' then ' /' when term like '%*' then '' else ' ' end as closing
    from spellings
)

select distinct
    subject,
    word,
    opening || letters || closing as pattern,
    length(opening) as opening_length,
    length(letters) as word_length
from bounded
