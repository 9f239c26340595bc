{#
    Where an input is and how to read it: {location, parts}, with no parts when it is absent. A part is a table, or
    files of one shape: {format, relation, columns, files} and what map_columns makes of those columns.
    Only the start of each text file is looked at, unless `is_loading`.
#}
{% macro find_input(name, is_loading=false) %}
    {% set spec = trailcast.input_spec(name) %}
    {% if trailcast.is_demo() or spec.get('is_off') %}
        {{ return({'location': none, 'parts': []}) }}
    {% elif spec.get('table') %}
        {% set found = trailcast.find_table(name, is_loading) %}
    {% else %}
        {% set found = adapter.dispatch('find_files', 'trailcast')(name, is_loading) %}
    {% endif %}
    {% set parts = [] %}
    {% for part in found.parts %}
        {% set mapped = trailcast.map_columns(name, part.columns) %}
        {% set shown = part.columns | rejectattr('is_made_up') | list %}
        {% do trailcast.stop_on_missing_columns(name, part.files[0] or found.location, shown, mapped.missing) %}
        {% do parts.append(dict(mapped, **part)) %}
    {% endfor %}
    {{ return({'location': found.location, 'parts': parts}) }}
{% endmacro %}

{% macro find_table(name, is_loading) %}
    {% set table = trailcast.input_spec(name).table %}
    {% set is_node = trailcast.input_node(name) is not none %}
    {% if is_node %}
        {% set relation = trailcast.input_node_relation(name) %}
        {% if relation.is_cte %}
            {% do trailcast.stop_input(name, table ~ ' is ephemeral. Make it a view or a table.') %}
        {% endif %}
    {% else %}
        {% set relation = trailcast.named_table(table) %}
    {% endif %}
    {% set pairs = adapter.dispatch('table_columns', 'trailcast')(relation) %}
    {% if not pairs and (is_loading or not is_node) %}
        {% do trailcast.stop_input(name, 'there is no table ' ~ table ~ '.'
            ~ ('' if is_node else " If dbt builds it, write table: ref('" ~ relation.identifier ~ "').")) %}
    {% endif %}
    {% set part = {
        'format': 'table', 'relation': relation ~ ' as part', 'columns': trailcast.typed_columns(pairs), 'files': []
    } %}
    {{ return({'location': relation | string | replace('"', ''), 'parts': [part] if pairs else []}) }}
{% endmacro %}

{% macro named_table(table) %}
    {% set steps = [target.database, target.schema] + (table | string | replace('"', '')).split('.') %}
    {{ return(api.Relation.create(
        database=steps[-3] if steps | length > 4 else steps[0], schema=steps[-2], identifier=steps[-1]
    )) }}
{% endmacro %}

{# A relation's (name, type) pairs. The adapter's own look-up flattens structs, and knows no external sources. #}
{% macro default__table_columns(relation) %}
    {% set exists = relation | attr('external') or adapter.get_columns_in_relation(relation) %}
    {{ return(trailcast.describe_columns(relation) if exists else []) }}
{% endmacro %}

{% macro default__find_files(name, is_loading) %}
    {% set found = trailcast.input_files(name) %}
    {% set listings = [] %}
    {% for file in found.files if name == 'directory' and trailcast.is_curlie_listing(file) %}
        {% do listings.append(file) %}
    {% endfor %}
    {% if listings %}
        {{ return({'location': found.location, 'parts': [trailcast.curlie_part(name, listings)]}) }}
    {% endif %}

    {# Files of one shape are read together. #}
    {% set groups = {} %}
    {% for file in found.files %}
        {% set shape = trailcast.file_shape(name, file, is_loading) %}
        {% if shape %}
            {% do groups.setdefault(tojson(shape), {'shape': shape, 'files': []}).files.append(file) %}
        {% endif %}
    {% endfor %}
    {% set parts = [] %}
    {% for group in groups.values() %}
        {% if group.shape.format == 'parquet' %}
            {% do parts.append(trailcast.parquet_part(group.files, group.shape)) %}
        {% elif group.shape.format == 'json' %}
            {% do parts.append(trailcast.json_part(name, group.files, group.shape, found.files)) %}
        {% else %}
            {% do parts.append(trailcast.csv_part(name, group.files, group.shape)) %}
        {% endif %}
    {% endfor %}
    {{ return({'location': found.location, 'parts': parts}) }}
{% endmacro %}

{# What a reader must know about one file; none when the file is empty. #}
{% macro file_shape(name, file, is_loading) %}
    {% set format = trailcast.input_spec(name).get('format') or trailcast.file_format(file) %}
    {% if format == 'other' %}
        {% do trailcast.stop_input(name, file ~ ' is not Parquet, CSV or JSON, plain or as .gz or .zst. Unpack it, or'
            ~ ' save it as one of those.') %}
    {% elif format == 'parquet' %}
        {{ return(trailcast.parquet_shape(file)) }}
    {% endif %}
    {% if is_loading %}{% do trailcast.check_zstd(name, file) %}{% endif %}
    {% set lines = trailcast.first_lines(name, file) %}
    {% if not lines %}{% do trailcast.check_zstd(name, file) %}{% endif %}
    {% set looks_like_json = modules.re.match('\\s*(\\{|\\[\\s*\\{)', lines | join) %}
    {% if format == 'json' or (looks_like_json and format not in ['csv', 'tsv']) %}
        {{ return(trailcast.json_shape(name, file, lines, is_loading)) }}
    {% endif %}
    {% if not lines | join | trim %}
        {% do trailcast.check_encoding(name, file) %}
        {{ return(none) }}
    {% endif %}
    {{ return(trailcast.csv_shape(name, file, lines, is_loading)) }}
{% endmacro %}
