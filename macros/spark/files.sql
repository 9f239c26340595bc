{# Spark reads Parquet, from any file system it knows. Other formats come in as tables. #}

{% macro spark__find_files(name) %}
    {% set found = trailcast.spark_input_files(name) %}
    {% if not found.files %}
        {{ return({'location': none, 'parts': []}) }}
    {% endif %}
    {% set format = trailcast.input_spec(name).get('format') %}
    {% for file in found.files if (format or trailcast.file_format(file)) != 'parquet' and '.' in file.split('/')[-1] %}
        {% do trailcast.stop_input(name, 'on Spark, files must be Parquet, and ' ~ file ~ ' is not. Convert it, or'
            ~ ' make a table of it and set inputs.' ~ name ~ '.table.') %}
    {% endfor %}

    {# Spark either reads columns from folders such as `day=3`, or looks in folders with other names; never both. #}
    {% set folders = found.files | join('\n') | replace(found.location, '') %}
    {% set options = 'recursiveFileLookup = ' ~ (modules.re.search('=[^/\\n]*/', folders) is none) | lower %}
    {% set files = 'parquet.' ~ trailcast.spark_path(found.pattern) ~ ' with (mergeSchema = true, ' ~ options ~ ')' %}
    {% set file_name = trailcast.percent_decode(trailcast.replace_all('_metadata.file_path', '^file:/+', '/')) %}
    {% set relation = '(select *, ' ~ file_name ~ ' as trailcast_file from ' ~ files ~ ')' %}
    {% set part = trailcast.typed_part(name, 'parquet', relation, found.files) %}
    {% do part.update({'columns': part.columns | rejectattr('name', 'eq', 'trailcast_file') | list}) %}
    {{ return({'location': found.location, 'parts': [part]}) }}
{% endmacro %}

{# An input's {location, pattern, files}: from its `path`, or else from data_dir. #}
{% macro spark_input_files(name) %}
    {% set path, data_dir = trailcast.input_spec(name).get('path'), trailcast.setting('data_dir') %}
    {% if path %}
        {% set location = trailcast.absolute_path(path) %}
        {{ return({'location': location, 'pattern': location, 'files': trailcast.spark_list_files(location)}) }}
    {% elif not data_dir %}
        {{ return({'files': []}) }}
    {% endif %}

    {# Spark fails on a pattern that matches nothing, so an optional input is looked for in a list of the folder. #}
    {% set folder, candidates = trailcast.absolute_path(data_dir), {} %}
    {% set last_step = modules.re.escape(folder.split('/')[-1]) if folder[-1] not in '.~' else '[^/]*' %}
    {% for file in trailcast.spark_list_files(trailcast.spark_literal_glob(folder)) if trailcast.file_format(file) %}
        {% set entry = modules.re.search('/' ~ last_step ~ '/(' ~ name ~ '(?:\\.[^/]*)?)(?:/|$)', file) %}
        {% if entry %}
            {% do candidates.setdefault(folder ~ '/' ~ entry.group(1), []).append(file) %}
        {% endif %}
    {% endfor %}
    {% if candidates | length > 1 %}
        {% do trailcast.stop_input(name, 'it could be ' ~ candidates | join(' or ') ~ '. Name one in inputs.'
            ~ name ~ '.path.') %}
    {% endif %}
    {% for location, files in candidates.items() %}
        {{ return({'location': location, 'pattern': trailcast.spark_literal_glob(location), 'files': files}) }}
    {% endfor %}
    {{ return({'files': []}) }}
{% endmacro %}

{# Every file that a pattern matches or that lies under it, less hidden ones. Only names are read. #}
{% macro spark_list_files(pattern) %}
    {% set found = run_query(
        'select ' ~ trailcast.replace_all('path', '^file:', '') ~ ' from binaryFile.' ~ trailcast.spark_path(pattern)
        ~ ' with (recursiveFileLookup = true)'
    ) %}
    {{ return(found.columns[0].values() | sort(case_sensitive=true)) }}
{% endmacro %}

{% macro spark_literal_glob(path) %}{{ return(modules.re.sub('([*?\\[\\]{}])', '\\\\\\1', path)) }}{% endmacro %}

{% macro spark_path(path) -%}
    `{{ (env_var('HOME') ~ path[1:] if path.startswith('~/') else path) | replace('`', '``') }}`
{%- endmacro %}
