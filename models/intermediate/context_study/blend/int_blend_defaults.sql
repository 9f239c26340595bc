-- One row per feature of the trail blend, with the weight it has before any trail is seen. An absent source has none.
with defaults as (
    select *
    from (
        values
        ('none', 10),
        ('interaction', 10),
        ('task', 5),
        ('collection', 5),
        ('social', 10),
        ('historic', 20),
        ('popular', 40)
    ) as defaults (source, points)
)

select
    source || '_share' as feature,
    cast(points as double) / sum(points) over () as weight
from defaults
where source = 'popular' or source in (select sources.source from {{ ref('int_sources') }} as sources)
