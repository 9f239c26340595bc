{% macro stop_on_quote(name, file, place) %}
    {% do trailcast.stop_input(name, file ~ ' has an unclosed quote at ' ~ place ~ ', which would swallow the rows'
        ~ ' after it. Mend it, or set inputs.' ~ name ~ ".quote to '' if quotes are plain text in this file.") %}
{% endmacro %}

{# Moves the lines that the last read turned down into `relation`, or stops where more than one row is at stake. #}
{% macro keep_rejects(name, part, relation) %}
    {% set rejects %}
        select
            scans.file_path as file,
            rejects.line,
            list(cast(rejects.error_type as varchar)) as errors,
            trim(min(rejects.csv_line), chr(10) || chr(13)) as text
        from {{ name }}_rejects as rejects
        inner join {{ name }}_scans as scans using (scan_id, file_id)
        group by all
    {% endset %}
    {% set quote = trailcast.text_literal(part.get('quote', '')) %}
    {% set fatal %}
        select
            file,
            line,
            list_contains(errors, 'INVALID ENCODING') as is_encoding
        from ({{ rejects }})
        where
            is_encoding
            or (list_contains(errors, 'LINE SIZE OVER MAXIMUM') and contains(text, chr(10)))
            -- In a large file the text can be that of the sound line before, so only a visibly stray pair is let by.
            or (list_contains(errors, 'UNQUOTED VALUE') and (
                contains(text, chr(10))
                or len(string_split(text, {{ quote }})) % 2 = 0
                or regexp_full_match(text, {{ trailcast.text_literal(part.get('sound_line', '')) }})
            ))
        order by file, line
        limit 1
    {% endset %}
    {% for row in trailcast.fetch_rows(fatal) %}
        {% if row.is_encoding %}
            {% do trailcast.stop_on_encoding(name, row.file ~ ', line ' ~ row.line ~ ',', 'latin-1') %}
        {% endif %}
        {% do trailcast.stop_on_quote(name, row.file, 'line ' ~ row.line) %}
    {% endfor %}
    {% set swallowed %}select * from {{ relation }} where problem = 'unclosed quote' limit 1{% endset %}
    {% for row in trailcast.fetch_rows(swallowed) %}
        {% set shape = trailcast.masked(row.unread_text.splitlines() | first) %}
        {% do trailcast.stop_on_quote(name, row.source_file, 'a row of the shape ' ~ shape) %}
    {% endfor %}
    {% call statement('keep_rejects') %}
        insert into {{ relation }} by name
        select
            file as source_file,
            case
                when list_contains(errors, 'LINE SIZE OVER MAXIMUM') then 'line too long'
                when list_contains(errors, 'UNQUOTED VALUE') then 'stray quote'
                else 'ragged row'
            end as problem,
            'line ' || line || ': ' || left(text, 500) as unread_text
        from ({{ rejects }})
        where not regexp_full_match(text, '[\s,;|"]*');
        drop table {{ name }}_rejects;
        drop table {{ name }}_scans
    {% endcall %}
{% endmacro %}
