{# The lines that DuckDB's reader turns down. Each becomes a row that is set aside, unless more than it is at stake. #}

{% macro rejects_options(name) -%}
    store_rejects = true, rejects_table = '{{ name }}_rejects', rejects_scan = '{{ name }}_scans'
{%- endmacro %}

{% macro quote_fault(name, place) %}
    {{ return(' has an unclosed quote at ' ~ place ~ ', which would swallow the rows after it. Mend it, or set inputs.'
        ~ name ~ ".quote to '' if quotes are plain text in this file.") }}
{% endmacro %}

{% macro encoding_fault(name, likely) %}
    {{ return(' is not UTF-8 text. Save it as UTF-8, or set inputs.' ~ name ~ '.encoding (' ~ likely ~ ', perhaps).') }}
{% endmacro %}

{# first_lines leaves out what it cannot decode, so this is ruled out before a header is called missing. #}
{% macro check_encoding(name, file) %}
    {% do run_query('select max(cell_0) from ' ~ trailcast.read_lines(name, [file], trailcast.rejects_options(name))) %}
    {% do trailcast.take_rejects(name) %}
{% endmacro %}

{% macro take_rejects(name, relation=none) %}
    {% set rejects %}
        select
            scans.file_path as file,
            rejects.line,
            scans.quote,
            scans.delimiter,
            list(cast(rejects.error_type as varchar)) as errors,
            trim(min(rejects.csv_line), chr(10) || chr(13)) as text
        from {{ name }}_rejects as rejects
        inner join {{ name }}_scans as scans using (scan_id, file_id)
        group by all
    {% endset %}
    {% set fatal %}
        select file, line, list_contains(errors, 'INVALID ENCODING') as is_encoding
        from ({{ rejects }})
        where
            is_encoding
            or (list_contains(errors, 'LINE SIZE OVER MAXIMUM') and contains(text, chr(10)))
            -- In a large file the text can be that of the sound line before, so only a visibly stray pair is let by.
            or (list_contains(errors, 'UNQUOTED VALUE') and (
                contains(text, chr(10)) or len(string_split(text, quote)) % 2 = 0
                or regexp_full_match(text || delimiter, replace(replace(
                    '(?:(?: *Q(?:[^Q]|QQ)*Q *|[^QD][^D]*|)D)*', 'Q', quote
                ), 'D', regexp_escape(delimiter)))
            ))
        order by file, line
        limit 1
    {% endset %}
    {% for row in trailcast.fetch_rows(fatal) %}
        {% do trailcast.stop_input(name, row.file ~ (
            ', line ' ~ row.line ~ ',' ~ trailcast.encoding_fault(name, 'windows-1252') if row.is_encoding
            else trailcast.quote_fault(name, 'line ' ~ row.line)
        )) %}
    {% endfor %}
    {% call statement('take_rejects') %}
        {% if relation %}
            insert into {{ relation }} by name
            select
                {{ trailcast.given_file('file') }} as source_file,
                case
                    when list_contains(errors, 'LINE SIZE OVER MAXIMUM') then 'line too long'
                    when list_contains(errors, 'UNQUOTED VALUE') then 'stray quote'
                    else 'ragged row'
                end as problem,
                'line ' || line || ': ' || if(problem = 'line too long', '', left(text, {{ trailcast.kept_text_length() }}))
                    as unread_text
            from ({{ rejects }})
            where not regexp_full_match(text, '[\s,;|"]*');
        {% endif %}
        drop table {{ name }}_rejects;
        drop table {{ name }}_scans
    {% endcall %}
{% endmacro %}
