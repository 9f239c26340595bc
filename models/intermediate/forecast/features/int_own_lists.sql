-- One row per anchor and feature of its user's own views up to then: the 30 labels with the most decayed views, or
-- with the most days on which they were viewed. Counts are in thousandths.
{{ config(
    materialized='sliced',
    meta={'slice_model': 'int_forecast_anchors', 'slice_key': 'user_key', 'slice_rows_per_gb': 8000}
) }}

{%- set own_features = half_lives() | list + ['habit'] %}

with anchors as (
    select
        trail_id,
        user_key,
        viewed_micros,
        window_key,
        position,
        row_number() over in_turn as turn,
        coalesce(lag(viewed_micros) over in_turn, 0) as previous_micros,
        coalesce(lag(window_key) over in_turn, 0) as previous_window_key,
        coalesce(lag(position) over in_turn, 0) as previous_position
    from {{ ref('int_forecast_anchors') }}
    where {{ in_slice('user_key') }}
    window in_turn as (partition by user_key order by viewed_micros, window_key, position, trail_id)
),

-- Each view is read once, for the first anchor at or after it; later anchors decay these sums further.
daily as (
    select
        anchors.user_key,
        anchors.turn,
        anchors.viewed_micros,
        views.label_id,
        {%- for feature, hours in half_lives().items() %}
            sum({{ decayed('anchors.viewed_micros - views.viewed_micros', micros(hours=hours)) }}) as {{ feature }},
        {%- endfor %}
        {{ day_number('views.viewed_micros') }} as day_number
    from {{ ref('int_views') }} as views
    inner join anchors
        on
            views.user_key = anchors.user_key
            and views.viewed_micros between anchors.previous_micros and anchors.viewed_micros
    -- Of the views at an anchor's very instant, those that follow it in its window are still to come.
    where
        views.label_id is not null
        and (
            views.viewed_micros < anchors.viewed_micros
            or views.window_key < anchors.window_key
            or (views.window_key = anchors.window_key and views.position <= anchors.position)
        )
        and (
            views.viewed_micros > anchors.previous_micros
            or views.window_key > anchors.previous_window_key
            or (views.window_key = anchors.previous_window_key and views.position > anchors.previous_position)
        )
    group by anchors.user_key, anchors.turn, anchors.viewed_micros, views.label_id, day_number
),

with_first_turns as (
    select
        *,
        min(turn) over (partition by user_key, label_id, day_number) as first_turn
    from daily
),

stretches as (
    select
        user_key,
        turn,
        viewed_micros,
        label_id,
        {%- for feature in half_lives() %}
            sum({{ feature }}) as {{ feature }},
        {%- endfor %}
        count(case when turn = first_turn then 1 end) as new_days
    from with_first_turns
    group by user_key, turn, viewed_micros, label_id
),

so_far as (
    select
        anchors.trail_id,
        stretches.label_id,
        {%- for feature, hours in half_lives().items() %}
            sum(
                stretches.{{ feature }}
                * {{ decayed('anchors.viewed_micros - stretches.viewed_micros', micros(hours=hours)) }}
            ) as {{ feature }},
        {%- endfor %}
        sum(stretches.new_days) as habit
    from anchors
    inner join stretches on anchors.user_key = stretches.user_key and anchors.turn >= stretches.turn
    group by anchors.trail_id, stretches.label_id
),

-- Rounding just short of the half keeps an exact half from going either way with the order of a sum.
lists as (
    select
        {%- for feature in own_features %}
            {{ ranked_entries('label_id', 'floor(1000 * ' ~ feature ~ ' + 0.499999)', 30) }} as {{ feature }},
        {%- endfor %}
        trail_id
    from so_far
    group by trail_id
)

{%- for feature in own_features %}
    {%- set entries = list_where(feature, 'entry', entry_count('entry') ~ ' > 0') %}

    {{ 'union all' if not loop.first }}
    select
        trail_id,
        '{{ feature }}' as feature,
        {{ list_map(entries, 'entry', entry_label('entry')) }} as label_ids,
        {{ list_map(entries, 'entry', entry_count('entry')) }} as counts
    from lists
{%- endfor %}
