{# The distinct rows of a relation whose `page_id` is usable, plus its `label_id`. #}
{% macro on_usable_pages(relation) -%}
    select distinct given.*, pages.usable_label_id as label_id
    from {{ relation }} as given
    inner join {{ ref('int_page_labels') }} as pages on given.page_id = pages.page_id
    where pages.usable_label_id is not null
{%- endmacro %}

{# Counts, per label, the pages in `related` (unit_id, page_id, label_id; distinct) other than the terminal page. #}
{% macro related_page_predictions(anchor_units, related, unit, cuts) -%}
    with pool_counts as (
        select unit_id, label_id, count(*) as count from {{ related }}
        {%- if unit == 'page' %}
        -- Every anchor of this pool would take the same page out of it.
        where page_id != unit_id
        {%- endif %}
        group by unit_id, label_id
    ),

    own_counts as (
        select anchors.trail_id, anchors.unit_id, related.label_id, cast(1 as bigint) as count
        from {{ anchor_units }} as anchors
        inner join {{ related }} as related on anchors.unit_id = related.unit_id and anchors.page_id = related.page_id
        where {{ 'false' if unit == 'page' else 'true' }}
    )

    select * from ({{ trailcast.pool_less_own(anchor_units, 'pool_counts', 'own_counts', cuts) }}) as predictions
{%- endmacro %}

{# Task: the pages clicked for any query that also led to the terminal page. #}
{% macro task_predictions(anchors, cutoff, unit, cuts) -%}
    with anchor_units as (
        {{ trailcast.with_unit(anchors, 'page_id', unit) }}
    ),

    query_pages as (
        select distinct clicks.query_id, clicks.page_id
        from {{ ref('int_query_clicks') }} as clicks
        cross join {{ cutoff }} as cutoff
        where clicks.clicked_micros is null or clicks.clicked_micros < cutoff.cutoff_micros
    ),

    narrow_queries as (
        select query_id from query_pages
        group by query_id
        having count(*) <= {{ trailcast.setting('max_pages_per_query') }}
    ),

    unit_queries as (
        select distinct unit_id, query_id
        from ({{ trailcast.with_unit('query_pages', 'page_id', unit) }}) as clicked
        where unit_id in (select unit_id from anchor_units) and query_id in (select query_id from narrow_queries)
    ),

    co_clicked as (
        select distinct unit_queries.unit_id, usable.page_id, usable.label_id
        from unit_queries
        inner join ({{ trailcast.on_usable_pages('query_pages') }}) as usable on unit_queries.query_id = usable.query_id
    )

    select * from ({{ trailcast.related_page_predictions('anchor_units', 'co_clicked', unit, cuts) }}) as predictions
{%- endmacro %}

{# Collection: the pages that link to the terminal page. #}
{% macro collection_predictions(anchors, cutoff, unit, cuts) -%}
    with anchor_units as (
        {{ trailcast.with_unit(anchors, 'page_id', unit) }}
    ),

    linking as (
        select links.unit_id, links.source_page_id as page_id
        from ({{ trailcast.with_unit(ref('int_page_links'), 'target_page_id', unit) }}) as links
        cross join {{ cutoff }} as cutoff
        where
            links.unit_id in (select unit_id from anchor_units)
            and (links.seen_micros is null or links.seen_micros < cutoff.cutoff_micros)
    ),

    usable as (
        {{ trailcast.on_usable_pages('linking') }}
    )

    select * from ({{ trailcast.related_page_predictions('anchor_units', 'usable', unit, cuts) }}) as predictions
{%- endmacro %}
