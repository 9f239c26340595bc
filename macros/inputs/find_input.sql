{#
    Where an input is and how to read it: {location, parts, passed_over}, with no parts when it is absent. A part is a
    table, or files of one shape: {format, relation, columns, files, layout} and what map_columns makes of them.
#}
{% macro find_input(name) %}
    {% set spec = trailcast.input_spec(name) %}
    {% if not execute or trailcast.is_demo() or spec.get('is_off') %}
        {{ return({'location': none, 'parts': [], 'passed_over': []}) }}
    {% endif %}
    {# Several nodes ask, and files are looked at once. `graph` is the one thing that a run's nodes share. #}
    {% set seen = graph.setdefault('trailcast_inputs_' ~ invocation_id, {}) %}
    {% if name not in seen or spec.get('table') %}
        {% set find = trailcast.find_table if spec.get('table') else adapter.dispatch('find_files', 'trailcast') %}
        {% do seen.update({name: find(name)}) %}
    {% endif %}

    {% set neighbours = seen[name].parts | map(attribute='layout.neighbours') | select | first %}
    {% set parts, passed_over = [], [] %}
    {% for part in seen[name].parts %}
        {% set beside = [] %}
        {% for file in part.files if neighbours and modules.re.search(neighbours, file) %}
            {% do beside.append(file) %}
        {% endfor %}
        {% if beside and beside == part.files and not part.layout.get('neighbours') %}
            {% do passed_over.extend(part.files) %}
        {% elif part.get('fault') %}
            {% do trailcast.stop_input(name, part.files[0] ~ part.fault) %}
        {% else %}
            {% do parts.append(dict(part)) %}
        {% endif %}
    {% endfor %}
    {% for part in parts %}
        {% do part.update(trailcast.map_columns(name, part.columns, part.layout, is_file=part.files != [])) %}
        {% if part.missing %}{% do trailcast.stop_on_missing_columns(name, part, seen[name].location) %}{% endif %}
    {% endfor %}
    {{ return(dict(seen[name], parts=parts, passed_over=passed_over)) }}
{% endmacro %}

{% macro stop_on_missing_columns(name, part, location) %}
    {% if part.format == 'csv' %}{% do trailcast.check_encoding(name, part.files[0]) %}{% endif %}
    {% set found = part.columns | map(attribute='name') | join(', ') | truncate(300) %}
    {# In a file with no header, these are the cells of a row. #}
    {% set is_row = modules.re.search('://|=|\\w@|\\.\\w+/|\\d[-/.:]\\d|\\d{5}', found) %}
    {% do trailcast.stop_input(name, (part.files[0] or location) ~ ' has no column ' ~ part.missing | join(' or ')
        ~ '. It has: ' ~ ('a row of the shape ' ~ trailcast.masked(found) if is_row else found or 'none')
        ~ '. Name the right one in inputs.' ~ name ~ '.columns.') %}
{% endmacro %}

{# A table that dbt has yet to build has no parts. #}
{% macro find_table(name) %}
    {% set table, node = trailcast.input_spec(name).table, trailcast.input_node(name) %}
    {% set relation = trailcast.input_node_relation(name) if node else trailcast.named_table(table) %}
    {% if relation.is_cte %}
        {% do trailcast.stop_input(name, table ~ ' is ephemeral. Make it a view or a table.') %}
    {% endif %}
    {% set exists = relation | attr('external') or adapter.get_columns_in_relation(relation) %}
    {% if not exists and not node %}
        {% do trailcast.stop_input(name, 'there is no table ' ~ table
            ~ ". If dbt builds it, write table: ref('" ~ relation.identifier ~ "').") %}
    {% endif %}
    {{ return({
        'location': relation | string | replace('"', ''),
        'parts': [trailcast.typed_part(name, 'table', relation, [])] if exists else [],
    }) }}
{% endmacro %}

{% macro named_table(table) %}
    {% set steps = [target.database, target.schema] + (table | string | replace('"', '')).split('.') %}
    {{ return(api.Relation.create(steps[-3] if steps | length > 4 else steps[0], steps[-2], steps[-1])) }}
{% endmacro %}

{# A part whose columns have types of their own. #}
{% macro typed_part(name, format, relation, files) %}
    {% set columns = [] %}
    {% for column, engine_type in adapter.dispatch('column_types', 'trailcast')(relation) %}
        {% set type = modules.re.match(
            '(?P<nested>.*\\]$|struct|array|map)|(?P<instant>timestamp.*with time zone)|(?P<timestamp>timestamp|date)'
            ~ '|(?P<integer>u?(?:tiny|small|big|huge)?int(?:eger)?$|long)|(?P<number>double|float|real|decimal)'
            ~ '|(?P<bytes>blob|binary)|(?P<text>)', engine_type | lower
        ).lastgroup %}
        {% do columns.append(trailcast.column(column, 'part.' ~ adapter.quote(column | replace('"', '""')), type)) %}
    {% endfor %}
    {{ return({
        'format': format, 'relation': relation ~ ' as part', 'files': files, 'columns': columns,
        'layout': trailcast.recognise_layout(name, columns),
    }) }}
{% endmacro %}

{% macro default__column_types(relation) %}
    {% set described = run_query('describe select * from ' ~ relation).columns %}
    {{ return(zip(described[0].values(), described[1].values()) | list) }}
{% endmacro %}

{# Files of one shape are read together. #}
{% macro default__find_files(name) %}
    {% set found, spec = trailcast.input_files(name), trailcast.input_spec(name) %}
    {% set parquet_files, groups = [], {} %}
    {% for given in found.files %}
        {% set format = spec.get('format') or trailcast.file_format(given) %}
        {% set file = given if format in ['parquet', 'other'] else trailcast.readable_text(name, given) %}
        {% set lines = [] if format in ['parquet', 'other'] else trailcast.first_lines(name, file) %}
        {% if format == 'parquet' or lines[:1] == ['PAR1'] %}
            {% do parquet_files.append(file) %}
        {% else %}
            {% set shape = trailcast.text_shape(name, file, format, lines) %}
            {% set key = tojson([shape, trailcast.compression_of(file)]) %}
            {% do groups.setdefault(key, {'shape': shape, 'files': []}).files.append(file) %}
        {% endif %}
    {% endfor %}
    {% set parts = trailcast.parquet_parts(name, parquet_files) if parquet_files else [] %}
    {% for group in groups.values() if group.shape %}
        {% set describe = {'json': trailcast.json_part, 'csv': trailcast.csv_part, 'lines': trailcast.lines_part} %}
        {% set part = describe[group.shape.format](name, group.files, group.shape) if not group.shape.fault else {} %}
        {% do parts.append(dict(dict({'layout': {}, 'files': group.files}, **group.shape), **part)) %}
    {% endfor %}
    {{ return({'location': found.location, 'parts': parts}) }}
{% endmacro %}
