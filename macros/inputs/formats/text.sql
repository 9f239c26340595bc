{# What the text formats share. #}

{% macro native_encodings() %}{{ return(['utf-8', 'utf-16', 'latin-1']) }}{% endmacro %}

{% macro compression_of(file) %}
    {{ return({'gz': 'gzip', 'zst': 'zstd'}.get(file.split('.')[-1] | lower, 'none')) }}
{% endmacro %}

{# The file for DuckDB to read. It takes a cut-short .zst file for a whole one, and knows few encodings. #}
{% macro readable_text(name, file) %}
    {% set encoding = trailcast.input_spec(name).get('encoding', 'utf-8') | lower %}
    {% set is_foreign = encoding not in trailcast.native_encodings() %}
    {% if not is_foreign and trailcast.compression_of(file) != 'zstd' %}
        {{ return(file) }}
    {% elif not trailcast.has_plugin_function('readable_text') %}
        {% do trailcast.stop_input(name, "only trailcast's plugin can read " ~ file ~ '. Add the plugin to your'
            ~ ' profile, as docs/running.md shows, or save the file unpacked and as UTF-8.') %}
    {% endif %}
    {% set result = fromjson(trailcast.call_plugin('readable_text', file, encoding if is_foreign else '')) %}
    {{ return(result.file or trailcast.stop_input(name, file ~ ' ' ~ result.fault)) }}
{% endmacro %}

{# A path or message without the folder in which the plugin keeps its UTF-8 copies. #}
{% macro copy_folder() %}{{ return("[^\\s,'(]*/trailcast-utf8-\\w+") }}{% endmacro %}
{% macro as_given(text) %}{{ return(modules.re.sub(trailcast.copy_folder(), '', text)) }}{% endmacro %}
{% macro given_file(file) %}{{ trailcast.replace_all(file, trailcast.copy_folder(), '') }}{% endmacro %}

{# A call of read_csv that gives text cells. Nothing is sniffed: DuckDB's sniffer can drop rows without a word. #}
{% macro read_cells(name, files, width, delimiter, quote, options) -%}
    {%- set spec = trailcast.input_spec(name) -%}
    {%- set encoding = spec.get('encoding', '') | lower -%}
    read_csv(
        {{ trailcast.file_list(files) }},
        columns = { {% for place in range(width) %}'cell_{{ place }}': 'varchar'{{ ', ' if not loop.last }}{% endfor %} },
        delim = {{ trailcast.text_literal(delimiter) }}, quote = {{ trailcast.text_literal(quote) }},
        escape = {{ trailcast.text_literal(spec.get('escape', quote) if quote else '') }},
        encoding = '{{ encoding if encoding in trailcast.native_encodings() else 'utf-8' }}',
        compression = '{{ trailcast.compression_of(files[0]) }}',
        header = false, auto_detect = false, hive_partitioning = false, filename = 'trailcast_file', {{ options }}
    )
{%- endmacro %}

{# Whole lines, as `cell_0`. No text holds this separator, and in Parquet it ends the first bytes, `PAR1`. #}
{% macro read_lines(name, files, options) -%}
    {{ trailcast.read_cells(name, files, 1, '\x15', '', 'strict_mode = false, ' ~ options) }}
{%- endmacro %}

{% macro peek_options() %}ignore_errors = true, parallel = false, buffer_size = 4000000{% endmacro %}

{% macro first_lines(name, file) %}
    {% set lines = trailcast.read_lines(name, [file], trailcast.peek_options()) %}
    {% set rows = trailcast.fetch_rows("select coalesce(cell_0, '') as line from " ~ lines ~ ' limit 50') %}
    {{ return(rows | map(attribute='line') | list) }}
{% endmacro %}

{# What a reader must know about a file that is no Parquet: its {format, ...}, or its {fault}. None if it is empty. #}
{% macro text_shape(name, file, format, lines) %}
    {% set text = lines | join('\n') %}
    {% if format == 'other' %}
        {{ return({'fault': ' is not Parquet, CSV or JSON, plain or as .gz or .zst. Unpack it, or save it as one.'}) }}
    {% elif text.count('\x00') * 4 > text | length %}
        {{ return({'fault': trailcast.encoding_fault(name, 'utf-16')}) }}
    {% elif format == 'json' or (format not in ['csv', 'tsv'] and modules.re.match('\\s*(\\{|\\[\\s*\\{)', text)) %}
        {{ return(trailcast.json_shape(name, file, lines)) }}
    {% elif not text | trim %}
        {% do trailcast.check_encoding(name, file) %}
        {{ return(none) }}
    {% endif %}
    {% set shape = trailcast.headerless_shape(name, file, lines[:1], is_first_try=true)
        or trailcast.csv_shape(name, file, lines) %}
    {{ return((trailcast.headerless_shape(name, file, lines) if shape.get('is_doubtful')) or shape) }}
{% endmacro %}

{# An export that has no header is known by its file's name and by a row. #}
{% macro headerless_shape(name, file, lines, is_first_try=false) %}
    {% set spec = trailcast.input_spec(name) %}
    {% for layout in trailcast.input_source(name).layouts if layout.row and not spec.get('header')
        and modules.re.search(layout.get('file', ''), file) and not (is_first_try and layout.is_last_resort) %}
        {% for line in lines %}
            {% set row = modules.re.match(layout.row, line | replace(spec.get('delimiter', '\t'), '\t')) %}
            {% if row %}
                {% set delimiter, names = row.groupdict().get('delimiter'), [] %}
                {% for place in range(1, layout.get('width', layout.cells | length) + 1) %}
                    {% do names.append(layout.cells.items() | selectattr(1, 'eq', place) | map('first') | join) %}
                {% endfor %}
                {{ return({
                    'format': 'csv' if delimiter else 'lines', 'layout': layout, 'names': names,
                    'skip': loop.index0, 'delimiter': spec.get('delimiter', delimiter or '') | replace('\\t', '\t'),
                    'quote': spec.get('quote', layout.get('quote', '"')),
                    'is_mixed': delimiter and trailcast.has_mixed_line_endings(file),
                }) }}
            {% endif %}
        {% endfor %}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}

{# Lines that a pattern cuts into cells. One that it does not fit is not kept, since it may hold an address. #}
{% macro lines_part(name, files, shape) %}
    {% set columns, groups = [], [] %}
    {% for cell in shape.names %}
        {% do groups.append("'" ~ cell ~ "'") %}
        {% do columns.append(trailcast.column(cell, "nullif(part.cells." ~ cell ~ ", '')")) %}
    {% endfor %}
    {% set pattern = trailcast.text_literal('^' ~ shape.layout.row) %}
    {% set relation -%}
        (
            select *, regexp_extract(cell_0, {{ pattern }}, [{{ groups | join(', ') }}]) as cells
            from {{ trailcast.read_lines(name, files, trailcast.rejects_options(name)) }}
            where not regexp_matches(cell_0, '^\s*(#|$)')
        ) as part
    {%- endset %}
    {{ return({
        'columns': columns, 'relation': relation, 'has_rejects': true,
        'problems': [['not regexp_matches(part.cell_0, ' ~ pattern ~ ')', 'ragged row']],
    }) }}
{% endmacro %}
