{#
    Ranks, for each trail, the counts pooled for its unit (unit_id, label_id, count), less the trail's own part of
    them (trail_id, unit_id, label_id, count). A pool is ranked once, however many trails share it. Taking out m
    labels can promote at most m others, so only its first max_labels + m are kept.
#}
{% macro pool_less_own(trail_units, pool_counts, own_counts, cuts) -%}
    {%- set max_labels = trailcast.setting('max_labels') -%}
    {#- A bounded list is allocated whole, so it only pays while it is short. -#}
    {%- set is_short = max_labels <= 1000 -%}
    with own as (
        {{ trailcast.counts_by_depth(own_counts, ['trail_id', 'unit_id'], cuts) }}
    ),

    owners as (
        select trail_id, unit_id, count(*) as labels
        from {{ own_counts }}
        group by trail_id, unit_id
    ),

    spare as (
        select unit_id, max(labels) as labels from owners
        group by unit_id
    ),

    pools as (
        select
            pooled.unit_id,
            pooled.cut_depth,
            {{ trailcast.ranked_entries(
                'label_id', 'count', max_labels ~ ' + coalesce(spare.labels, 0)' if is_short else none
            ) }} as entries
        from ({{ trailcast.counts_by_depth(pool_counts, ['unit_id'], cuts) }}) as pooled
        left join spare on pooled.unit_id = spare.unit_id
        group by pooled.unit_id, pooled.cut_depth, spare.labels
    ),

    owners_pools as (
        select owners.trail_id, pools.cut_depth, pools.entries
        from owners
        inner join pools on owners.unit_id = pools.unit_id
    ),

    remainders as (
        select
            pooled.trail_id,
            pooled.cut_depth,
            {{ trailcast.entry_label('pooled.entry') }} as label_id,
            {{ trailcast.entry_count('pooled.entry') }} - coalesce(own.count, 0) as count
        from ({{ trailcast.list_rows('owners_pools', ['trail_id', 'cut_depth'], {'entry': 'entries'}) }}) as pooled
        left join own
            on
                pooled.trail_id = own.trail_id
                and pooled.cut_depth = own.cut_depth
                and {{ trailcast.entry_label('pooled.entry') }} = own.label_id
    ),

    lists as (
        select trails.trail_id, pools.cut_depth, pools.entries
        from {{ trail_units }} as trails
        inner join pools on trails.unit_id = pools.unit_id
        where not exists (select 1 from owners where trails.trail_id = owners.trail_id)
        union all
        select trail_id, cut_depth, {{ trailcast.ranked_entries('label_id', 'count', max_labels if is_short else none) }}
        from remainders
        where count > 0
        group by trail_id, cut_depth
    )

    {{ trailcast.as_predictions('lists') }}
{%- endmacro %}
