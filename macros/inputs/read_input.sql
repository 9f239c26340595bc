{#
    The rows of a source under trailcast's names and types, then `source_file`, and what could not be read: `problem`
    with its `unread_text`, and `unread_time`. With no data they are the demo's columns, or there are none.
#}
{% macro read_input(source, demo_columns=[]) %}
    {# While dbt parses, source() gives the calling model. #}
    {% set name = source.identifier.split('base_')[-1] %}
    {% set demo = ref('demo_' ~ name) if trailcast.is_demo() and demo_columns %}
    {% do trailcast.input_node_relation(name) %}
    {% do trailcast.input_node_relation('page_views') %}
    {% do trailcast.input_node_relation('excluded_users') %}
    {% if not execute %}{{ return('') }}{% endif %}

    {{ trailcast.read_parts(name, trailcast.parts_in_window(name).parts, demo, demo_columns) }}
{% endmacro %}

{% macro read_parts(name, parts, demo=none, demo_columns=[]) %}
    {% set files = trailcast.find_input(name).parts | map(attribute='files') | sum(start=[]) %}
    {% for part in parts %}
        {{ trailcast.read_part(name, part, files, trailcast.is_parsed(parts)) }}
        {{ 'union all' if not loop.last }}
    {% else %}
        select
            {%- for field, rule in trailcast.input_source(name).fields.items() if not rule.is_piece %}
            cast({{ field if demo and field in demo_columns else 'null' }} as {{ rule.type }}) as {{ field }},
            {%- endfor %}
            {%- for column in ['source_file', 'problem', 'unread_text', 'unread_time'] %}
            cast(null as string) as {{ column }}{{ ',' if not loop.last }}
            {%- endfor %}
        {{ 'from ' ~ demo if demo else 'limit 0' }}
    {% endfor %}
{% endmacro %}

{% macro read_part(name, part, all_files, is_parsed) -%}
    {%- set rules = trailcast.input_source(name).fields.values() | rejectattr('is_piece') | list -%}
    {%- set faults, time = part.get('problems', []), part.fields.values() | selectattr('is_time') | first -%}
    {%- set sequence = part.fields.get('sequence') -%}
    {%- set is_odd_sequence = "sequence is null and trim(cast(given_sequence as string)) != ''" -%}
    select
        {{ rules | map(attribute='name') | join(', ') }},
        {{ trailcast.file_column(part, all_files, is_parsed) }} as source_file,
        {%- if sequence and sequence.type != 'integer' %}
        coalesce(problem, case when {{ is_odd_sequence }} then 'unreadable sequence' end) as problem,
        coalesce(unread_text, case when {{ is_odd_sequence }} then left(given_sequence, 500) end) as unread_text,
        {%- else %}
        problem,
        unread_text,
        {%- endif %}
        {%- for rule in rules if rule.type == 'timestamp' and time and time.type not in ['timestamp', 'instant'] %}
        case when {{ rule.name }} is null then nullif(left(trim(cast(given_{{ rule.name }} as string)), 500), '') end
        {%- else %}
        cast(null as string)
        {%- endfor %} as unread_time
    from (
        select
            *
            {%- for rule in rules if rule.type != 'string' and rule.name in part.fields %},
            {%- set given = dict(part.fields[rule.name], sql='given_' ~ rule.name) %}
            {{ trailcast.column_time(given, part.timezone) if given.is_time else trailcast.column_integer(given) }}
                as {{ rule.name }}
            {%- endfor %}
        from (
            select
                {%- if part.fields.values() | selectattr('name', 'eq', 'name_of_file') | list %}
                {{ trailcast.name_of_file(all_files) }} as trailcast_name,
                {%- endif %}
                {%- for rule in rules %}
                {%- set column = part.fields.get(rule.name) %}
                {%- if not column %}
                cast(null as {{ rule.type }}) as {{ rule.name }},
                {%- elif rule.type == 'string' %}
                {{ trailcast.column_text(column) }} as {{ rule.name }},
                {%- else %}
                {%- set is_typed = column.type == 'integer'
                    or (column.is_time and column.type in ['timestamp', 'instant', 'number']) %}
                {{ column.sql if is_typed else trailcast.column_text(column) }} as given_{{ rule.name }},
                {%- endif %}
                {%- endfor %}
                {{ 'part.trailcast_file' if part.files else 'cast(null as string)' }} as file,
                {{ trailcast.first_that_holds(faults + trailcast.event_skips(name, part) + part.skips) }} as problem,
                {{ trailcast.first_that_holds(faults if part.row_text else [], 'left(' ~ part.row_text ~ ', 500)') }}
                    as unread_text
            from {{ part.relation }}
            where {{ part.get('is_filled', 'true') }}
        ) as given
    ) as typed
{%- endmacro %}

{# In a table, a file's name is stored once and not on each row. #}
{% macro file_column(part, all_files, is_parsed) -%}
    {%- set names = trailcast.as_given(all_files | join('\n')).split('\n') -%}
    {%- set file = 'file' if names == all_files or not all_files else trailcast.given_file('file') -%}
    {#- The list of names would outlive the rows of someone whom a file is named after. #}
    {%- set is_listed = is_parsed and all_files and not trailcast.has_exclusions() -%}
    {{ 'cast(' ~ file ~ ' as enum ' ~ trailcast.text_list(names) ~ ')' if is_listed else file }}
{%- endmacro %}

{# Where a column names the event, only views and the option `events` count. Names match as those of columns do. #}
{% macro event_skips(name, part) %}
    {% set source, event = trailcast.input_source(name), part.fields.get('event') %}
    {% if not event %}{{ return([]) }}{% endif %}
    {% set views = part.layout.get('views') or source.views + (source.item_views if part.fields.url.is_item else []) %}
    {% set wanted = (views + trailcast.input_spec(name).get('events', [])) | join('\n') | lower %}
    {% set marks = '[ -/:-@\\[-`{-~]' %}
    {{ return([[
        trailcast.replace_all('lower(' ~ trailcast.column_text(event) ~ ')', marks, '') ~ ' not in '
        ~ trailcast.text_list([''] + modules.re.sub(marks, '', wanted).split('\n')), 'not a page view'
    ]]) }}
{% endmacro %}

{# The reason of the first [condition, reason] pair that holds, or `value` in its place. #}
{% macro first_that_holds(pairs, value=none) -%}
    {%- for condition, reason in pairs -%}
        {{ 'case' if loop.first }}
                    when {{ condition }} then {{ value or "'" ~ reason ~ "'" }}{{ ' end' if loop.last }}
    {%- else -%}
        cast(null as string)
    {%- endfor -%}
{%- endmacro %}

{# A data frame turns whole-number ids into floats once one is missing; 7.0 must still be user 7. #}
{% macro column_text(column) -%}
    {%- if column and column.type == 'number' -%}
        nullif({{ trailcast.replace_all('lower(cast(' ~ column.sql ~ ' as string))', '\\.0+\\z', '') }}, 'nan')
    {%- elif column and column.type == 'bytes' -%}
        {{ adapter.dispatch('bytes_text', 'trailcast')(column.sql) }}
    {%- else -%}
        cast({{ column.sql if column else 'null' }} as string)
    {%- endif -%}
{%- endmacro %}
{% macro default__bytes_text(bytes) %}try(decode({{ bytes }})){% endmacro %}

{# A plain cast would round 1.5, and read the thousand in 1.000 as one. #}
{% macro column_integer(column) -%}
    try_cast({{ column.sql if column.type == 'integer'
        else trailcast.extract_match(column.sql, '^\\s*([+-]?[0-9]+)(?:\\.00?)?\\s*\\z', 1) }} as bigint)
{%- endmacro %}
