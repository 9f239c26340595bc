{# JSON Lines, an array of records, or an object that holds such an array. #}
{% macro json_shape(name, file, lines) %}
    {% set start = lines | map('trim') | select | list %}
    {% set is_array = (start | first or '').startswith('[') %}
    {% set shape = {'format': 'json', 'array': none, 'room': none} %}
    {% if is_array or not modules.re.search('(?m)^\\{.*\\}$', start[:2] | join('\n')) %}
        {# A document is parsed whole, so the reader needs room for it. Powers of two let files share a shape. #}
        {% set size = run_query('select size from read_blob(' ~ trailcast.file_list([file]) ~ ')')[0][0] | int %}
        {% set bytes = 0 if is_array else size * (1 if trailcast.compression_of(file) == 'none' else 20) %}
        {% do shape.update({'room': 2 ** ([24, bytes.bit_length(), 31] | sort)[1]}) %}
    {% endif %}
    {% set keys = trailcast.json_keys(name, file, shape) %}
    {% set columns = trailcast.cell_columns(keys | map(attribute='key')) %}
    {% set arrays = keys | selectattr('records', 'eq', 1) | selectattr('items_held', 'number') | list %}
    {% if arrays and trailcast.map_columns(name, columns, trailcast.recognise_layout(name, columns), true).missing %}
        {% set known = trailcast.input_source(name).layouts | map(attribute='array') | select | list %}
        {% set array = arrays | selectattr('key', 'in', known) | first or arrays | max(attribute='items_held') %}
        {% do shape.update({'array': array.key}) %}
        {% set keys = trailcast.json_keys(name, file, shape) %}
    {% endif %}
    {{ return(dict(shape, names=keys | map(attribute='key') | list) if keys else none) }}
{% endmacro %}

{# Exports leave out a key whose value is null, so every record is looked at. #}
{% macro json_keys(name, file, shape) %}
    {% set records = '(' ~ trailcast.json_records(name, [file], shape, 'ignore_errors = true') ~ ')' %}
    {% set sql %}
        select key, count(*) as records, any_value(arrays.items_held) as items_held
        from (select unnest(json_keys(record)) as key from {{ records }})
        left join (
            select entries.key, json_array_length(entries.value) as items_held
            from (select record from {{ records }} limit 1) as one, json_each(one.record) as entries
            where entries.type = 'ARRAY'
        ) as arrays using (key)
        group by key
    {% endset %}
    {{ return(trailcast.fetch_rows(sql) | sort(attribute='key', case_sensitive=true)) }}
{% endmacro %}

{# One row per record: its file, its text, and its JSON, which is null where the text is no JSON. #}
{% macro json_records(name, files, shape, options) %}
    {% if shape.array %}
        select trailcast_file, cast(item as varchar) as line, item as record
        from (
            select trailcast_file, unnest(cast(record -> {{ trailcast.json_pointer([shape.array]) }} as json[])) as item
            from ({{ trailcast.json_records(name, files, dict(shape, array=none), options) }})
        )
    {% elif shape.room %}
        select trailcast_file, cast(json as varchar) as line, json as record
        from read_json_objects(
            {{ trailcast.file_list(files) }}, format = 'auto', maximum_object_size = {{ shape.room }},
            hive_partitioning = false, filename = 'trailcast_file'
        )
    {% else %}
        select trailcast_file, cell_0 as line, try_cast(line as json) as record
        from {{ trailcast.read_lines(name, files, options) }}
        where trim(line) != ''
    {% endif %}
{% endmacro %}

{% macro json_pointer(steps) -%}
    {{ trailcast.text_literal('/' ~ steps | map('replace', '~', '~0') | map('replace', '/', '~1') | join('/')) }}
{%- endmacro %}

{% macro json_part(name, files, shape) %}
    {% set columns, pointers = [], [] %}
    {% for key in shape.names %}
        {% do columns.append(trailcast.column(key, 'part.cells[' ~ loop.index ~ ']')) %}
        {% do pointers.append(trailcast.json_pointer([key])) %}
    {% endfor %}
    {{ return({
        'columns': columns, 'layout': trailcast.recognise_layout(name, columns),
        'relation': '(select *, json_extract_string(record, [' ~ pointers | join(', ') ~ ']) as cells from ('
            ~ trailcast.json_records(name, files, shape, trailcast.rejects_options(name)) ~ ')) as part',
        'has_rejects': not shape.room, 'row_text': 'part.line',
        'problems': [["part.record is null or not starts_with(ltrim(part.line), '{')", 'not a JSON record']],
    }) }}
{% endmacro %}
