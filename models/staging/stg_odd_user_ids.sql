-- One row per user id, as typed in any input, that must be respelt or that stands for nobody in particular.
{{ config(materialized='table') }}

with typed_ids as (
    select
        user_id as typed_id,
        count(*) as views
    from {{ ref('base_page_views') }}
    where {{ to_micros('viewed_at') }} > {{ instant_setting('as_of') }} is not true
    group by user_id
    union all
    select distinct
        user_id as typed_id,
        0 as views
    from {{ ref('base_search_clicks') }}
),

-- A program that takes ids for numbers saves 1001 as 1001.0. It would not have kept the zeros of 007.
spelt as (
    select
        typed_id,
        sum(views) as views,
        coalesce(
            nullif({{ extract_match(trim_space('typed_id'), '^(0|-?[1-9][0-9]*)\\.0+\\z', 1) }}, ''),
            {{ trim_space('typed_id') }}
        ) as user_id
    from typed_ids
    group by typed_id
),

words as (
    select word
    from (
        values
        (''), ('notset'), ('undefined'), ('null'), ('none'), ('na'), ('nan'), ('nil'), ('unknown'), ('anonymous'),
        ('anon'), ('guest'), ('false'), ('empty'), ('missing'), ('notavailable'), ('objectobject'), ('userid')
    ) as words (word)
),

-- Ids are often hashed before export, the missing ones too.
hashed_words as (
    select
        md5(word) as in_md5,
        sha1(word) as in_sha1,
        {{ sha256_of('word') }} as in_sha256
    from (values (''), ('undefined'), ('null'), ('NULL'), ('None'), ('nan'), ('(not set)')) as words (word)
),

named as (
    select
        *,
        user_id in ('0', '-1') as is_default_number,
        -- People are called Na, Nan and Nil.
        user_id not in ('', 'Na', 'Nan', 'Nil') and (
            {{ replace_all('lower(user_id)', '[ -/:-@\\[-`{-~]', '') }} in (select words.word from words)
            or {{ matches('user_id', '(?i)^(?:\\\\N|[{]?(?:0{8}[0-]{8,}|f{8}[f-]{8,})[}]?)\\z') }}
            or lower(user_id) in (select hashed_words.in_md5 from hashed_words)
            or lower(user_id) in (select hashed_words.in_sha1 from hashed_words)
            or lower(user_id) in (select hashed_words.in_sha256 from hashed_words)
        ) as is_placeholder_word
    from spelt
),

people as (
    select
        count(*) as users,
        max(views) as most_views
    from named
    where user_id != '' and not is_default_number and not is_placeholder_word
),

judged as (
    select
        named.typed_id,
        named.user_id,
        case
            when named.is_placeholder_word then 'placeholder user'
            -- 0 is somebody's id where users are numbered, so it goes only if it dwarfs everyone else.
            when named.is_default_number and people.users >= 10 and named.views > 3 * people.most_views
                then 'placeholder user'
            -- A spreadsheet keeps six digits of a long number, which makes one user of many.
            when {{ matches('named.user_id', '^[1-9](?:[.,][0-9]{1,5})?E\\+[0-9]{2}\\z') }} then 'rounded user id'
        end as set_aside_reason
    from named
    cross join people
)

select * from judged
where typed_id != user_id or set_aside_reason is not null
