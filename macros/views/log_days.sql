{#
    A relation with one row per day_number and its `events`, with `is_stray` added. The days with events fall into
    pieces, more than 90 days apart. A day is stray unless it is within 90 days of a piece with 1% of the events.
#}
{% macro with_is_stray(days) -%}
    {%- set longest_gap_days = 90 -%}
    with gaps as (
        select
            day_number,
            events,
            day_number - lag(day_number) over (order by day_number) as gap_days
        from {{ days }}
        where events > 0
    ),

    days_in_pieces as (
        select
            day_number,
            events,
            count(case when gap_days > {{ longest_gap_days }} then 1 end) over (order by day_number) as piece_number
        from gaps
    ),

    pieces as (
        select
            min(day_number) - {{ longest_gap_days }} as first_near_day,
            max(day_number) + {{ longest_gap_days }} as last_near_day,
            100 * sum(events) >= sum(sum(events)) over () as is_counted
        from days_in_pieces
        group by piece_number
    ),

    near_days as (
        select distinct every_day.day_number
        from {{ days }} as every_day
        inner join pieces on every_day.day_number between pieces.first_near_day and pieces.last_near_day
        where pieces.is_counted
    )

    select
        every_day.*,
        near_days.day_number is null as is_stray
    from {{ days }} as every_day
    left join near_days on every_day.day_number = near_days.day_number
{%- endmacro %}

{#
    One row with the first day, the day of the median and the end of a log, from a relation of (day_number, events).
    Stray days are not counted, and a thousandth of the other events may lie beyond either end.
#}
{% macro log_days(daily_events) -%}
    {%- set day = trailcast.micros(days=1) -%}
    with day_totals as (
        select
            day_number,
            sum(events) as events
        from {{ daily_events }}
        group by day_number
    ),

    marked_days as (
        {{ trailcast.with_is_stray('day_totals') }}
    ),

    running_totals as (
        select
            day_number,
            sum(events) over (order by day_number) as so_far,
            sum(events) over () as total
        from marked_days
        where not is_stray
    )

    select
        min(case when 1000 * so_far > total then day_number end) * {{ day }} as first_day_micros,
        min(case when 2 * so_far >= total then day_number end) * {{ day }} as middle_day_micros,
        (min(case when 1000 * so_far >= 999 * total then day_number end) + 1) * {{ day }} as log_end_micros
    from running_totals
{%- endmacro %}

{% macro day_number(micros) %}{{ trailcast.divide_whole(micros, trailcast.micros(days=1)) }}{% endmacro %}
