{# Finds the record that holds the input's column names, below any titles, and the separator that it uses. #}
{% macro csv_shape(name, file, lines) %}
    {% set spec, text = trailcast.input_spec(name), lines | join('\n') %}
    {% set quote = spec.get('quote', '"') or '' %}
    {% set delimiters = [spec.delimiter | replace('\\t', '\t')] if spec.get('delimiter')
        else ['\t', ',', ';', '|'] | select('in', text) | list or [','] %}
    {% set best = namespace(shape=none, rank=(99, 0)) %}
    {% for skip in range(lines | length) %}
        {% for delimiter in delimiters if best.rank[0] %}
            {% set widest = namespace(cells=0) %}
            {% for line in lines %}{% set widest.cells = [widest.cells, line.count(delimiter) + 2] | max %}{% endfor %}
            {% set options = 'skip = ' ~ skip ~ ', ' ~ trailcast.lenient_options() ~ ', ' ~ trailcast.peek_options() %}
            {% set records = trailcast.fetch_rows(
                "select list_filter(cells, lambda cell: cell is not null) as cells from (select [*columns('cell_')] as cells"
                ~ ' from ' ~ trailcast.read_cells(name, [file], widest.cells, delimiter, quote, options) ~ ' limit 2)'
            ) | map(attribute='cells') | list or [[]] %}
            {% set names = spec.get('header') or records[0] | map('trim') | list %}
            {% set layout = trailcast.recognise_layout(name, trailcast.cell_columns(names)) %}
            {% set missing = trailcast.map_columns(name, trailcast.cell_columns(names), layout, true).missing %}
            {% set rank = (missing | length, -(names | select | list | length)) %}
            {% if rank < best.rank and names | length == records[0] | length %}
                {# A spreadsheet can pad the header with separators that the rows below lack. #}
                {% set width = [(names | join('\x00')).rstrip('\x00').count('\x00') + 1, records[-1] | length] | max %}
                {% set best.rank, best.shape = rank, {
                    'format': 'csv', 'names': names[:width], 'delimiter': delimiter, 'skip': skip, 'layout': layout,
                    'quote': layout.get('quote', quote) if 'quote' not in spec and text[0] != quote else quote,
                    'has_header': not spec.get('header'), 'is_doubtful': missing != [],
                } %}
            {% endif %}
        {% endfor %}
    {% endfor %}
    {% for line in lines if best.rank[0] and quote and text.count(quote) is odd %}
        {% if line.count(quote) is odd %}
            {{ return({'fault': trailcast.quote_fault(name, 'line ' ~ loop.index), 'is_doubtful': true}) }}
        {% endif %}
    {% endfor %}
    {{ return(dict(best.shape, is_mixed=trailcast.has_mixed_line_endings(file)) if best.shape
        else {'fault': ' has no line with as many cells as inputs.' ~ name ~ '.header.'}) }}
{% endmacro %}

{% macro cell_columns(names) %}
    {% set columns = [] %}
    {% for name in names %}{% do columns.append(trailcast.column(name, 'part.cell_' ~ loop.index0)) %}{% endfor %}
    {{ return(columns) }}
{% endmacro %}

{# A lenient read pads short rows with nulls, so empty cells must stay text there. #}
{% macro lenient_options() %}strict_mode = false, null_padding = true, nullstr = chr(1){% endmacro %}

{# Rows appended on another system. The test holds the file in memory, so large and packed files are spared it. #}
{% macro has_mixed_line_endings(file) %}
    {% set blob = 'read_blob(' ~ trailcast.file_list([file]) ~ ')' %}
    {% set is_mixed %}
        select contains(text, chr(13)) and regexp_matches(text, '(?:^|[^\r])\n') and regexp_matches(
            regexp_replace(text, '"[^"]*"', '""', 'g'), '(?s)\r.*[^\r]\n|(?:^|[^\r])\n.*\r'
        )
        from (select try(decode(content)) as text from {{ blob }})
    {% endset %}
    {{ return(trailcast.compression_of(file) == 'none' and run_query('select size from ' ~ blob)[0][0] <= 10 ** 8
        and run_query(is_mixed)[0][0]) }}
{% endmacro %}

{# Every cell is read as text, so `007` and `1e3` stay as they are. #}
{% macro csv_part(name, files, shape) %}
    {% set columns, width = trailcast.cell_columns(shape.names), shape.names | length %}
    {% set cells, delimiter = columns | map(attribute='sql') | list, trailcast.text_literal(shape.delimiter) %}
    {% set nulls = trailcast.text_list(['', '\\N'] + trailcast.input_spec(name).get('nulls', [])) %}
    {% set problems, headings, holds_rows = [], [], [] %}

    {# Headers are read as rows and removed later. That clears those of joined files too. #}
    {% for column in columns if shape.has_header and modules.re.fullmatch('[^\\n"]+', column.name) %}
        {% set heading = trailcast.text_literal(column.name) %}
        {% do headings.append('case when contains(' ~ column.sql ~ ', ' ~ heading ~ ') then '
            ~ trailcast.trim_space(column.sql) ~ ' = ' ~ heading ~ ' end') %}
    {% endfor %}
    {# Two stray quotes pair up, and the rows between become one cell: a row's separators a line, and a host. #}
    {% for cell in cells if shape.quote %}
        {% do holds_rows.append(
            'case when contains({0}, chr(10)) then len(string_split({0}, {1})) - 1'
            ' = (len(string_split({0}, chr(10))) - 1) * {2} and {3} end'.format(cell, delimiter, width - 1,
            trailcast.matches(cell, '\\w\\.\\pL\\pL' if width > 2 else '\\n.*\\w\\.\\pL\\pL.*\\n'))
        ) %}
    {% endfor %}
    {% do problems.append([headings[:2] | join(' and '), 'header']) if headings %}
    {% do problems.append([holds_rows | join('\n or '), 'unclosed quote']) if holds_rows %}

    {# DuckDB's strict reader takes neither rows that may end early nor two kinds of line ending. #}
    {% set fewest = (shape.layout.fewest_cells if not shape.quote) or (width if shape.is_mixed) %}
    {% set options = trailcast.lenient_options() ~ ', parallel = ' ~ (not shape.quote) if fewest
        else 'nullstr = list_value' ~ nulls %}
    {% if fewest %}
        {% do problems.append(["part.cell_{} is null or concat(part.cell_{}, part.cell_{}) != ''"
            .format(fewest - 1, width, width + 1), 'ragged row']) %}
        {% for column in columns %}
            {% do column.update({'sql': 'case when {0} not in {1} then {0} end'.format(column.sql, nulls)}) %}
        {% endfor %}
    {% endif %}
    {% set relation = trailcast.read_cells(name, files, width + (2 if fewest else 0), shape.delimiter, shape.quote,
        'skip = ' ~ shape.skip ~ ', ' ~ options ~ ', ' ~ trailcast.rejects_options(name)) ~ ' as part' %}
    {% set row = 'concat(' ~ columns | map(attribute='sql') | join(', ') ~ ')' %}
    {{ return({
        'columns': columns + ([trailcast.column(shape.layout.lookup.column, 'lookup.text')]
            if shape.layout.lookup else []),
        'relation': relation ~ (trailcast.join_lookup(name, files, shape.layout.lookup) if shape.layout.lookup),
        'has_rejects': true, 'problems': problems,
        'row_text': 'concat_ws(' ~ delimiter ~ ', ' ~ cells | join(', ') ~ ')',
        'is_filled': 'case when ' ~ columns[0].sql ~ " > '!' then true else trim(" ~ row ~ ") != '' end",
    }) }}
{% endmacro %}

{# Some exports give an id in the last cell, and its text in a file beside. #}
{% macro join_lookup(name, files, lookup) %}
    {% set beside = modules.re.sub('(?m)' ~ lookup.file[0], lookup.file[1], files | join('\n')).split('\n') %}
    {% for file in beside if not trailcast.list_files(trailcast.literal_glob(file)) %}
        {% do trailcast.stop_input(name, file ~ ' is missing. It holds each ' ~ lookup.column ~ '.') %}
    {% endfor %}
    left join (
        select cell_0 as id, min(cell_1) as text
        from {{ trailcast.read_cells(name, beside, 2, '\t', '', trailcast.lenient_options()) }}
        group by id
    ) as lookup on part.cell_{{ lookup.id_cell - 1 }} = lookup.id
{% endmacro %}
