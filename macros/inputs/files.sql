{# Which files an input is. #}

{# Views keep working from any folder because their paths are absolute. Relative ones start at the project. #}
{% macro absolute_path(path) %}
    {% set whole = namespace(path=path | string) %}
    {% for folder in [invocation_args_dict.get('project_dir'), env_var('PWD', '')]
        if folder and not modules.re.match('[/\\\\~]|[A-Za-z][A-Za-z0-9]*:[/\\\\]', whole.path) %}
        {% set whole.path = folder ~ '/' ~ whole.path %}
    {% endfor %}
    {{ return(whole.path.rstrip('/') | replace('/./', '/')) }}
{% endmacro %}

{% macro literal_glob(path) %}{{ return(modules.re.sub('([*?\\[])', '[\\1]', path)) }}{% endmacro %}

{% macro list_files(pattern) %}
    {% set found = trailcast.fetch_rows('select file from glob(' ~ trailcast.text_literal(pattern) ~ ')') %}
    {{ return(found | map(attribute='file') | sort(case_sensitive=true)) }}
{% endmacro %}

{% macro file_list(files) -%}
    ['{{ trailcast.literal_glob(files | join('\x00')) | replace("'", "''") | replace('\x00', "', '") }}']
{%- endmacro %}

{# parquet, json or csv; `unknown` where the content must tell; `other` for data that cannot be read; else none. #}
{% macro file_format(file) %}
    {% set found = modules.re.search(
        '(?i)(?:\\.(?:(?P<parquet>parquet|pq)|(?P<json>jsonl?|ndjson)|(?P<csv>[ctp]sv|tab)'
        ~ '|(?P<other>xlsx?|ods|zip|bz2|xz|lz4|7z|rar|tar|tgz|avro|orc|feather|arrow|rds|rda|sqlite))'
        ~ '|(?P<unknown>\\.(?:txt|log(?:-[\\d-]+)?|dat|\\d+)|/[^./]*))(?:\\.gz|\\.zst)?$', file
    ) %}
    {{ return(found.lastgroup if found else none) }}
{% endmacro %}

{# The data files under the folders that a glob matches, less hidden ones, notes and markers such as _SUCCESS. #}
{% macro folder_files(pattern) %}
    {% set files, depth = [], -1 if pattern.startswith('~') else pattern.split('/') | length %}
    {% set is_aside = '(?i)(^|/)([._]|~\\$|(readme|licen[cs]e|manifest)[^/]*$)|_readme\\.txt$' %}
    {% for file in trailcast.list_files(pattern ~ '/**')
        if trailcast.file_format(file) and not modules.re.search(is_aside, file.split('/')[depth:] | join('/')) %}
        {% do files.append(file) %}
    {% endfor %}
    {{ return(files) }}
{% endmacro %}

{# An input's {location, files}: from its `path`, which is a file, a folder or a glob of either, or from data_dir. #}
{% macro input_files(name) %}
    {% set path, data_dir = trailcast.input_spec(name).get('path'), trailcast.setting('data_dir') %}
    {% if path %}
        {% set location = trailcast.absolute_path(path) %}
        {% set project = location.removesuffix(path.rstrip('/')) if location.endswith(path.rstrip('/')) else '' %}
        {% set as_typed = trailcast.literal_glob(project) ~ location.removeprefix(project) %}
        {% for glob in [trailcast.literal_glob(location), as_typed] %}
            {% set files = trailcast.list_files(glob) + ([] if '**' in glob else trailcast.folder_files(glob)) %}
            {% if files %}{{ return({'location': location, 'files': files}) }}{% endif %}
        {% endfor %}
        {% do trailcast.stop_input(name, 'no file found at ' ~ location ~ '. Check inputs.' ~ name ~ '.path.') %}
    {% endif %}

    {% set stem, candidates = trailcast.absolute_path(data_dir) ~ '/' ~ name, [] %}
    {% for file in (trailcast.list_files(trailcast.literal_glob(stem) ~ '.*') if data_dir else []) %}
        {% if trailcast.file_format(file) %}{% do candidates.append({'location': file, 'files': [file]}) %}{% endif %}
    {% endfor %}
    {% for ending in ['', '.parquet', '.csv', '.json'] if data_dir %}
        {% set files = trailcast.folder_files(trailcast.literal_glob(stem ~ ending)) %}
        {% if files %}{% do candidates.append({'location': stem ~ ending, 'files': files}) %}{% endif %}
    {% endfor %}
    {% if candidates | length > 1 %}
        {% do trailcast.stop_input(name, 'it could be ' ~ candidates | map(attribute='location') | join(' or ')
            ~ '. Name one, or a glob, in inputs.' ~ name ~ '.path.') %}
    {% endif %}
    {{ return(candidates | first | default({'location': none, 'files': []})) }}
{% endmacro %}

{# What tells each file from the others: `ann/Takeout/Chrome/Verlauf.json` and `ann.csv` are both `ann`. #}
{% macro name_of_file(files) -%}
    {%- set ending = '(?m)(/Takeout/Chrome/[^/\\n]*|(?i:(/takeout)?(/chrome)?/(browser ?)?history\\.\\w+)'
        ~ '|/domains|/urls|\\.[A-Za-z]+)(\\.gz|\\.zst)?$' -%}
    {%- set stems = modules.re.sub(ending, '', files | join('\n')).split('\n') -%}
    {%- set shared = modules.re.match('((?:.*/)?).*\\n\\1', stems | min(true) ~ '\n' ~ stems | max(true))[1] -%}
    case part.trailcast_file
        {%- for file, stem in zip(files, stems) %}
        when {{ trailcast.text_literal(file) }} then {{ trailcast.text_literal(stem.removeprefix(shared)) }}
        {%- endfor %}
    end
{%- endmacro %}
