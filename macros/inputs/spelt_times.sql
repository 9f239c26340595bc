{#
    Reads the times that the first pass left: `3/14/2020 2:05 PM`, `14 Mar 2020 14:05 +0100` and the like.
    Whether the day or the month comes first is settled by the file, else by the input's other files.
#}
{% macro settle_spelt_times(name, relation, field, zones) %}
    {% set readings %}
        with pieces as (
            select
                cast(source_file as varchar) as source_file,
                unread_text,
                regexp_extract(
                    upper({{ trailcast.trim_space('unread_text') }}),
                    '^(?:(?:MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*,? )?(.+?)'
                    || '(?:(?:,? +|T|:| AT )(\d{1,2}):(\d\d)(?::(\d\d(?:[.,]\d+)?))?[\s\p{Z}]*([AP]M)?'
                    || ' *(Z|UTC|GMT)? *(?:([+-])(\d\d?):?(\d\d)?)?(?: ?\[.*\]| \(.*\))?)?$',
                    ['day', 'hours', 'minutes', 'seconds', 'half', 'utc', 'sign', 'zone_hours', 'zone_minutes']
                ) as piece
            from (select distinct source_file, unread_text from {{ relation }} where problem = 'unreadable time')
        ),

        days as (
            select
                *,
                trim(regexp_replace(piece.day, '[-/., ]+', ' ', 'g')) as day,
                -- Two-digit years count only where they cannot be an ISO date's first part.
                case
                    when regexp_full_match(day, '\d\d? \d\d? \d{4}') then day
                    when regexp_full_match(piece.day, '\d\d?[/.]\d\d?[/.]\d\d')
                        then day[:-3] || case when day[-2:] < '70' then '20' else '19' end || day[-2:]
                end as digits,
                case
                    when regexp_matches(day, '^\d{4}') then try_strptime(day, ['%Y %m %d', '%Y %b %d'])
                    when regexp_matches(day, '\d{4}$')
                        then try_strptime(day, ['%d %b %Y', '%d %B %Y', '%b %d %Y', '%B %d %Y'])
                    else try_strptime(day, '%d %b %y')
                end as plain_day
            from pieces
        )

        select
            source_file,
            unread_text,
            piece.day as typed_day,
            coalesce(plain_day, try_strptime(digits, '%d %m %Y')) as day_first,
            coalesce(plain_day, try_strptime(digits, '%m %d %Y')) as month_first,
            try_cast(piece.hours as integer) as hours,
            case when piece.hours = '' then time '00:00' else try_cast(
                case when piece.half = '' then hours when hours <= 12 then hours % 12 + if(piece.half = 'PM', 12, 0) end
                || ':' || piece.minutes || ':' || coalesce(nullif(replace(piece.seconds, ',', '.'), ''), '00') as time
            ) end as clock,
            case
                when piece.sign != ''
                    then cast(piece.sign || piece.zone_hours as integer) * 60
                        + cast(piece.sign || '0' || piece.zone_minutes as integer)
                when piece.utc != '' then 0
            end as offset_minutes
        from days
    {% endset %}
    {% do run_query('create or replace temporary table ' ~ name ~ '_times as ' ~ readings) %}
    {% set day_first_files = trailcast.day_first_files(name) %}
    {% set local = 'cast(if(is_day_first, day_first, month_first) as date) + clock' %}
    {% call statement('settle_spelt_times') %}
        update {{ relation }} as loaded
        set {{ field }} = settled.instant, problem = null, unread_text = null
        from (
            select
                source_file,
                unread_text,
                list_contains(cast([{{ day_first_files | join(', ') }}] as varchar[]), coalesce(source_file, ''))
                    as is_day_first,
                case
                    when offset_minutes is not null then {{ local }} - to_minutes(offset_minutes)
                    {% for zone, files in zones.items() %}
                        when {{ 'source_file in ' ~ trailcast.text_list(files) if not loop.last else 'true' }}
                            then {{ trailcast.local_to_utc(local, zone) }}
                    {% endfor %}
                end as instant
            from {{ name }}_times
        ) as settled
        where
            loaded.problem = 'unreadable time'
            and loaded.unread_text = settled.unread_text
            and loaded.source_file is not distinct from settled.source_file
            and isfinite(settled.instant);
        drop table {{ name }}_times
    {% endcall %}
{% endmacro %}

{# The files whose dates put the day first, as SQL literals. Stops at one that nothing settles. #}
{% macro day_first_files(name) %}
    {% set evidence %}
        select
            coalesce(source_file, '') as file,
            min(typed_day) filter (day_first is not null and month_first is null) as day_first,
            min(typed_day) filter (day_first is null and month_first is not null) as month_first,
            min(typed_day) filter (day_first != month_first) as either
        from {{ name }}_times
        group by all
    {% endset %}
    {% set files, given = trailcast.fetch_rows(evidence), trailcast.input_spec(name).get('date_order') %}
    {% set fix = ' Set inputs.' ~ name ~ '.date_order to day_first or month_first.' %}
    {% set chosen = [] %}
    {% for file in files | sort(attribute='file') %}
        {% set witnesses = [file] if file.day_first or file.month_first else files %}
        {% set day_first = witnesses | map(attribute='day_first') | select | first %}
        {% set month_first = witnesses | map(attribute='month_first') | select | first %}
        {% set where = file.file or 'the table' %}
        {% if not given and file.day_first and file.month_first %}
            {% do trailcast.stop_input(name, where ~ ' has dates with the day first (' ~ day_first
                ~ ') and with the month first (' ~ month_first ~ ').' ~ fix) %}
        {% elif not given and file.either and (not day_first) == (not month_first) %}
            {% do trailcast.stop_input(name, where ~ ' has only ambiguous dates, such as ' ~ file.either ~ '.' ~ fix) %}
        {% elif given == 'day_first' or (not given and day_first) %}
            {% do chosen.append(trailcast.text_literal(file.file)) %}
        {% endif %}
    {% endfor %}
    {{ return(chosen) }}
{% endmacro %}
