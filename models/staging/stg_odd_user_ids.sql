-- One row per user id, as typed in any input, that must be respelt or that stands for nobody in particular.
{{ config(materialized='table') }}

{%- set is_in_window = outside_window_reason('viewed_at', ref('stg_log_window')) ~ ' is null' %}

with typed_ids as (
    select
        user_id as typed_id,
        count(*) as views
    from {{ ref('base_page_views') }}
    where {{ is_in_window }}
    group by user_id
    union all
    select
        cookie_id as typed_id,
        count(*) as views
    from {{ ref('base_page_views') }}
    where cookie_id is not null and {{ is_in_window }}
    group by cookie_id
    union all
    select distinct
        user_id as typed_id,
        0 as views
    from {{ ref('base_search_clicks') }}
),

trimmed as (
    select
        typed_id,
        {{ trim_space('typed_id') }} as user_id,
        sum(views) as views
    from typed_ids
    where typed_id is not null
    group by typed_id
),

numerals as (
    select
        *,
        {{ matches('user_id', '^-?[0-9]+(?:\\.0+)?\\z') }} as is_numeral,
        nullif({{ extract_match('user_id', '^(0|-?[1-9][0-9]*)\\.0+\\z', 1) }}, '') as without_decimals
    from trimmed
),

kinds as (
    select
        2 * count(case when is_numeral then 1 end) >= count(*) as are_numbers,
        count(distinct without_decimals) as decimal_ids
    from numerals
),

-- A program that takes ids for numbers saves 1001 as 1001.0. One such id alone among names was not its work.
spelt as (
    select
        numerals.typed_id,
        numerals.views,
        kinds.are_numbers,
        coalesce(
            case when kinds.are_numbers or kinds.decimal_ids > 1 then numerals.without_decimals end, numerals.user_id
        ) as user_id
    from numerals
    cross join kinds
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
            {{ is_placeholder_word('user_id') }}
            or {{ matches('user_id', '(?i)^(?:\\\\N|[{]?(?:0{8}[0-]{8,}|f{8}[f-]{8,})[}]?)\\z') }}
            or lower(user_id) in (select hashed_words.in_md5 from hashed_words)
            or lower(user_id) in (select hashed_words.in_sha1 from hashed_words)
            or lower(user_id) in (select hashed_words.in_sha256 from hashed_words)
        ) as is_placeholder_word
    from spelt
),

busiest_people as (
    select views from named
    where user_id != '' and not is_default_number and not is_placeholder_word
    order by views desc
    limit 10
),

people as (
    select
        count(*) as users,
        max(views) as most_views,
        -- A crawler or two may be among them.
        max(views) filter (where place = 3) as third_most_views
    from (
        select
            views,
            row_number() over (order by views desc) as place
        from busiest_people
    ) as placed
),

placeholders as (
    select
        count(distinct user_id) as words,
        sum(views) as views
    from named
    where is_placeholder_word
),

judged as (
    select
        named.typed_id,
        named.user_id,
        case
            -- Null is also a name. It passes for one among many names, if it is the only such word and not the busiest.
            when
                named.user_id in ('null', 'Null') and not named.are_numbers and people.users >= 10
                and placeholders.words = 1 and placeholders.views <= people.most_views
                then null
            when named.is_placeholder_word then 'placeholder user'
            -- 0 is somebody's id where users are numbered, so it goes only if it dwarfs everyone else.
            when named.is_default_number and people.users >= 10 and named.views > 3 * people.third_most_views
                then 'placeholder user'
            when {{ is_rounded_id('named.user_id') }} then 'rounded user id'
        end as set_aside_reason
    from named
    cross join people
    cross join placeholders
)

select * from judged
where typed_id != user_id or set_aside_reason is not null
