{#
    With `as_of` or `lookback_days`, one pass over the times of a Parquet log tells which files can hold a row of the
    window. Returns the `parts` with those files alone, and the rows `skipped` in the others.
#}
{% macro parts_in_window(name) %}
    {% set parts = trailcast.find_input(name).parts %}
    {% set has_window = trailcast.setting('as_of') or trailcast.setting('lookback_days') %}
    {% set is_parquet = target.type == 'duckdb' and not parts | rejectattr('format', 'eq', 'parquet') | list %}
    {% set has_choice = parts | map(attribute='files') | sum(start=[]) | length > 1 %}
    {% if not (name == 'page_views' and has_window and is_parquet and has_choice) %}
        {{ return({'parts': parts, 'skipped': []}) }}
    {% endif %}
    {% set seen = graph['trailcast_inputs_' ~ invocation_id] %}
    {% if 'outside' not in seen %}
        {% do seen.update({'outside': trailcast.fetch_rows(trailcast.files_outside_window(parts))}) %}
    {% endif %}

    {% set unread, kept = seen.outside | map(attribute='file') | list, [] %}
    {% for part in parts %}
        {% set files = part.files | reject('in', unread) | list %}
        {% if files %}
            {% do kept.append(dict(part, files=files, relation=trailcast.read_parquet(files) ~ ' as part')) %}
        {% endif %}
    {% endfor %}
    {# With no file left, all are read, and the build stops on its empty window. #}
    {{ return({'parts': kept, 'skipped': seen.outside} if kept else {'parts': parts, 'skipped': []}) }}
{% endmacro %}

{# One row per file that has no row in the window, and reason. A day to spare at each end covers any time zone. #}
{% macro files_outside_window(parts) -%}
    {%- set too_late, too_early = trailcast.window_reasons() -%}
    with days as (
        {%- for part in parts %}
        {%- set time = part.fields.viewed_at %}
        select
            part.trailcast_file as file,
            {{ trailcast.day_number(trailcast.to_micros(trailcast.column_time(time, 'UTC'))) }} as day_number,
            count(*) as events,
            {{ (time.type == 'text') | lower }} as is_text
        from {{ part.relation }}
        group by all
        {{ 'union all' if not loop.last }}
        {%- endfor %}
    ),

    log as (
        {{ trailcast.log_days('(select * from days where day_number is not null)') }}
    ),

    -- Unless it is given, as_of is in the log's last two days, or later by less than it takes to be stray.
    bounds as (
        select
            {{ trailcast.day_number(trailcast.instant_setting('as_of')) }} as given_day,
            {{ trailcast.day_number('log_end_micros') }} as end_day,
            coalesce(given_day, end_day - 2) - ceil({{ trailcast.setting('lookback_days') or 'null' }}) - 1 as first_day,
            coalesce(given_day, end_day + 90) + 1 as last_day
        from log
    ),

    placed as (
        select
            *,
            case
                when day_number < first_day then '{{ too_early }}'
                when day_number > last_day then '{{ too_late }}'
                -- Text may be a time in a rarer spelling.
                when day_number is null and not is_text then 'no time'
            end as reason
        from days, bounds
    )

    select file, reason, sum(events)::bigint as row_count, max(day_number)::bigint as last_day
    from placed
    where file not in (select file from placed where reason is null)
    group by all
{%- endmacro %}

{# The files were chosen before as_of was known, so it could be earlier than they allow for. #}
{% macro stop_on_skipped_window() %}
    {% set early = trailcast.parts_in_window('page_views').skipped
        | selectattr('reason', 'eq', trailcast.window_reasons()[1]) | map(attribute='last_day') | list %}
    {% set window = trailcast.relation_of('stg_log_window') %}
    {% if early and not trailcast.setting('as_of') and trailcast.has_rows(
        window ~ ' where earliest_micros < ' ~ trailcast.micros(days=early | max + 1)
    ) %}
        {% do trailcast.stop_input('page_views', "its last days hold no person's view, so lookback_days has nothing to"
            ~ ' count back from there. Set as_of.') %}
    {% endif %}
{% endmacro %}
