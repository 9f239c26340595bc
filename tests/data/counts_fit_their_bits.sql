-- One row per count past the 26 bits that ranked lists and the sizes of futures give it.
with sizes as (
    select
        'labels' as counted,
        count(*) as size
    from {{ ref('int_labels') }}
    union all
    select
        'views of one study user' as counted,
        max(views) as size
    from {{ ref('int_users') }}
    where is_study_user
)

select * from sizes
where size >= 67108864
