{#
    Reads the times that the load left: `3/14/2020 2:05 PM`, `14 Mar 2020 14:05 +0100` and the like.
    Whether the day or the month comes first is settled by the file, else by the input's other files.
#}
{% macro read_spelt_times(name, relation, field, parts) %}
    {% set order = trailcast.input_spec(name).get('date_order') %}
    {% set named = "'%d %b %y', '%d %b %Y', '%d %B %Y', '%b %d %Y', '%B %d %Y'" %}
    {% call statement('read_spelt_times') %}
        create or replace temporary table {{ name }}_times as
        with pieces as (
            select
                *,
                regexp_extract(
                    upper({{ trailcast.trim_space('unread_time') }}),
                    '^(?:(?:MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*,? )?(.+?)'
                    || '(?:(?:,? +|T|:| AT )(\d\d?:\d\d.*?)(Z|UTC|GMT)? *(?:([+-])(\d\d?):?(\d\d)?)?(?: ?[(\[].*)?)?$',
                    ['day', 'clock', 'utc', 'sign', 'hours', 'minutes']
                ) as piece,
                -- In 24-03-14, the year could be at either end.
                trim(regexp_replace(regexp_replace(piece['day'], '^\d\d?-\d\d?-\d\d$', ''), '[-/., ]+', ' ', 'g')) as day
            from (select distinct source_file, unread_time from {{ relation }} where unread_time is not null)
        ),

        readings as (
            select
                *,
                case when regexp_matches(day, '^\d{4}') then try_strptime(day, ['%Y %m %d', '%Y %b %d']) end as iso,
                coalesce(iso, try_strptime(day, ['%d %m %y', '%d %m %Y', {{ named }}])) as day_first,
                coalesce(iso, try_strptime(day, ['%m %d %y', '%m %d %Y', {{ named }}])) as month_first,
                cast(try_strptime(
                    regexp_replace(replace(coalesce(nullif(piece.clock, ''), '0:00'), ',', '.'),
                        '[\s\p{Z}]|(\.\d{6})\d+', '\1', 'g'),
                    ['%H:%M:%S', '%H:%M', '%I:%M:%S%p', '%I:%M%p', '%H:%M:%S.%f', '%I:%M:%S.%f%p']
                ) as time) as clock,
                case when piece.sign || piece.utc != '' then to_minutes(
                    if(piece.sign = '-', -1, 1) * (('0' || piece.hours)::int * 60 + ('0' || piece.minutes)::int)
                ) end as zone
            from pieces
        )

        select source_file, unread_time, piece.day as typed_day, day_first, month_first, clock, zone from readings
    {% endcall %}
    {% set orders %}
        select
            source_file,
            min(typed_day) filter (day_first is not null and month_first is null) as day_first_at,
            min(typed_day) filter (day_first is null and month_first is not null) as month_first_at,
            min(typed_day) filter (day_first != month_first) as either_at,
            case
                when {{ order is not none }} then {{ order == 'day_first' }}
                when coalesce(day_first_at, month_first_at) is null
                    then nullif(count(day_first_at) over () > 0, count(month_first_at) over () > 0)
                else nullif(day_first_at is not null, month_first_at is not null)
            end as is_day_first
        from {{ name }}_times
        group by source_file
    {% endset %}
    {% for file in trailcast.fetch_rows(orders)
        if file.is_day_first is none and (file.day_first_at or file.either_at) %}
        {% do trailcast.stop_input(name, (file.source_file or 'the table') ~ (
            ' has dates with the day first ({day_first_at}) and with the month first ({month_first_at}).'
            if file.day_first_at else ' has only ambiguous dates, such as {either_at}.'
        ).format(**file) ~ ' Set inputs.' ~ name ~ '.date_order to day_first or month_first.') %}
    {% endfor %}
    {% call statement('settle_spelt_times') %}
        update {{ relation }} as loaded
        set {{ field }} = settled.instant, unread_time = null
        from (
            select
                times.source_file,
                times.unread_time,
                cast(if(orders.is_day_first, day_first, month_first) as date) + clock as local,
                case
                    when zone is not null then local - zone
                    {% for part in parts if part.timezone != parts[0].timezone %}
                        when times.source_file in {{ trailcast.as_given(trailcast.text_list(part.files)) }}
                            then {{ trailcast.local_to_utc('local', part.timezone) }}
                    {% endfor %}
                    else {{ trailcast.local_to_utc('local', parts[0].timezone) }}
                end as instant
            from {{ name }}_times as times
            inner join ({{ orders }}) as orders on times.source_file is not distinct from orders.source_file
        ) as settled
        where
            loaded.unread_time = settled.unread_time
            and loaded.source_file is not distinct from settled.source_file
            and isfinite(settled.instant);
        drop table {{ name }}_times
    {% endcall %}
{% endmacro %}
