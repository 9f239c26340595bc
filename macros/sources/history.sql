{# These take `history`, a relation of the views before the cut-off (user_key, page_id, label_id if usable). #}

{% macro user_label_counts(history) -%}
    select user_key, label_id, count(*) as count from {{ history }}
    where label_id is not null
    group by user_key, label_id
{%- endmacro %}

{# Historic: the user's own views. `user_counts` holds user_label_counts. #}
{% macro historic_predictions(anchors, user_counts, cuts) -%}
    with user_lists as (
        {{ trailcast.entries_by_depth(user_counts, ['user_key'], cuts) }}
    ),

    predictions as (
        {{ trailcast.as_predictions('user_lists', 'user_key') }}
    )

    select anchors.trail_id, predictions.cut_depth, predictions.label_ids, predictions.counts
    from {{ anchors }} as anchors
    inner join predictions on anchors.user_key = predictions.user_key
    order by anchors.trail_id
{%- endmacro %}

{# Who in `history` viewed each anchor's unit. In this order, the social sum can finish one unit at a time. #}
{% macro unit_viewers(anchors, history, unit) -%}
    select distinct unit_id, user_key
    from ({{ trailcast.with_unit(history, 'page_id', unit) }}) as viewed
    where unit_id in (select unit_id from ({{ trailcast.with_unit(anchors, 'page_id', unit) }}) as anchor_units)
    order by unit_id
{%- endmacro %}

{# Social: the historic counts of the other users who viewed the terminal page. `viewers` holds unit_viewers. #}
{% macro social_predictions(anchors, viewers, user_counts, unit, cuts) -%}
    with anchor_units as (
        {{ trailcast.with_unit(anchors, 'page_id', unit) }}
    ),

    user_lists as (
        select user_key, array_agg({{ trailcast.to_entry('label_id', 'count') }}) as entries
        from {{ user_counts }}
        group by user_key
    ),

    viewer_lists as (
        select viewers.unit_id, user_lists.entries
        from {{ viewers }} as viewers
        inner join user_lists on viewers.user_key = user_lists.user_key
    ),

    pool_counts as (
        select
            unit_id,
            {{ trailcast.entry_label('entry') }} as label_id,
            {{ trailcast.sum_counts(trailcast.entry_count('entry')) }} as count
        from ({{ trailcast.list_rows('viewer_lists', ['unit_id'], {'entry': 'entries'}) }}) as viewer_entries
        group by 1, 2
    ),

    own_counts as (
        select anchors.trail_id, anchors.unit_id, counts.label_id, counts.count
        from anchor_units as anchors
        inner join {{ viewers }} as viewers on anchors.unit_id = viewers.unit_id and anchors.user_key = viewers.user_key
        inner join {{ user_counts }} as counts on anchors.user_key = counts.user_key
    )

    select * from ({{ trailcast.pool_less_own('anchor_units', 'pool_counts', 'own_counts', cuts) }}) as predictions
{%- endmacro %}
