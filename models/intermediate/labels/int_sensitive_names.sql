-- One row per label or visited host that holds a sensitive term, with the first such term.
{{ config(materialized='table') }}

with names as (
    select
        'label' as kind,
        label as name
    from {{ ref('int_labels') }}
    union distinct
    -- A listing in an excluded branch labels nothing, but still tells what its page is about.
    select
        'label' as kind,
        label as name
    from {{ ref('int_directory_entries') }}
    where set_aside_reason = 'excluded top category'
    union distinct
    select
        'host' as kind,
        host as name
    from {{ ref('int_hosts') }}
    where view_rows > 0 or {{ studies_topics_of('search_clicks') }}
),

part_lists as (
    select
        *,
        {{ split_text("case when kind = 'host' then replace(name, '.', '/') else name end", '/') }} as parts
    from names
    where {{ 'false' if setting('include_sensitive_labels') else 'true' }}
),

name_parts as (
    {{ list_rows('part_lists', ['kind', 'name'], {'part': 'parts'}) }}
),

-- Names share most of their parts, so each is searched once. Capitals start words, as in MentalHealth and myHIV.
parts as (
    select
        part,
        '/ ' || {{ plain_words(space_before(space_before('part', '\\p{Lu}\\p{Ll}{2}'), '\\p{Lu}{2,}')) }} || ' /'
            as words
    from (select distinct part from name_parts) as distinct_parts
),

-- The cap keeps a malformed part from costing its length squared.
places as (
    select
        *,
        {{ each_number(1, 'least(length(words) - 3, 1000)') }} as place
    from parts
),

-- Joining on four characters first spares trying every term at every place.
found as (
    select
        places.part,
        terms.subject,
        terms.word,
        places.place + terms.opening_length as starts_at,
        places.place + terms.opening_length + terms.word_length as ends_at
    from places
    inner join {{ ref('int_sensitive_terms') }} as terms
        on substr(places.words, cast(places.place as integer), 4) = substr(terms.pattern, 1, 4)
    where substr(places.words, cast(places.place as integer), length(terms.pattern)) = terms.pattern
),

-- A term does not count inside a harmless one: `sex` in Essex, `aids` in Teaching Aids.
sensitive as (
    select found.*
    from found
    left join found as harmless
        on
            found.part = harmless.part and harmless.subject = 'harmless'
            and found.starts_at >= harmless.starts_at and found.ends_at <= harmless.ends_at
    where harmless.part is null
)

select
    name_parts.kind,
    name_parts.name,
    min(sensitive.word) as word,
    min_by(sensitive.subject, sensitive.word) as subject
from name_parts
inner join sensitive on name_parts.part = sensitive.part
group by name_parts.kind, name_parts.name
