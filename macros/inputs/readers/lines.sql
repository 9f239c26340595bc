{# The options that every text read shares. Nothing is sniffed: DuckDB's sniffer can drop rows without a word. #}
{% macro text_options(name, file) -%}
    header = false, auto_detect = false, hive_partitioning = false, filename = 'trailcast_file',
    compression = '{{ {'gz': 'gzip', 'zst': 'zstd'}.get(file.split('.')[-1] | lower, 'none') }}',
    encoding = {{ trailcast.text_literal(trailcast.input_spec(name).get('encoding', 'utf-8')) }}
{%- endmacro %}

{% macro rejects_options(name) -%}
    store_rejects = true, rejects_table = '{{ name }}_rejects', rejects_scan = '{{ name }}_scans'
{%- endmacro %}

{# Text files as one column, `line`. #}
{% macro read_lines(name, files, options) -%}
    read_csv(
        {{ trailcast.file_list(files) }}, columns = {'line': 'varchar'}, delim = chr(1), quote = '', escape = '',
        strict_mode = false, {{ trailcast.text_options(name, files[0]) }}, {{ options }}
    )
{%- endmacro %}

{% macro first_lines(name, file) %}
    {% set options = 'ignore_errors = true, parallel = false, buffer_size = 4000000' %}
    {% set reader = trailcast.read_lines(name, [file], options) %}
    {% set rows = trailcast.fetch_rows("select coalesce(line, '') as line from " ~ reader ~ ' limit 50') %}
    {% set lines = rows | map(attribute='line') | list %}
    {% if (lines | join).count('\x00') * 4 > lines | join | length %}
        {% do trailcast.stop_on_encoding(name, file, 'utf-16') %}
    {% endif %}
    {{ return(lines) }}
{% endmacro %}

{# DuckDB stops at a cut-short .gz file, but reads a cut-short .zst file as if it were whole. #}
{% macro check_zstd(name, file) %}
    {% if not (file | lower).endswith('.zst') %}
        {{ return('') }}
    {% elif not trailcast.has_plugin_function('zstd_fault') %}
        {% do trailcast.stop_input(name, "only trailcast's plugin can tell that " ~ file ~ ' is whole. Add the plugin'
            ~ ' to your profile, as docs/running.md shows, or unpack the file.') %}
    {% endif %}
    {% set fault = trailcast.call_plugin('zstd_fault', file) %}
    {% if fault %}
        {% do trailcast.stop_input(name, file ~ ' is cut short or damaged (' ~ fault ~ '). Export or copy it again.') %}
    {% endif %}
{% endmacro %}

{# Rows appended on another system. The test holds the file in memory, so large and packed files are spared it. #}
{% macro has_mixed_line_endings(file) %}
    {% set blob = 'read_blob(' ~ trailcast.file_list([file]) ~ ')' %}
    {% if file.split('.')[-1] | lower in ['gz', 'zst'] or run_query('select size from ' ~ blob)[0][0] > 10 ** 8 %}
        {{ return(false) }}
    {% endif %}
    {% set sql %}
        select contains(text, chr(13)) and regexp_matches(text, '(?:^|[^\r])\n') and regexp_matches(
            regexp_replace(text, '"[^"]*"', '""', 'g'), '(?s)\r.*[^\r]\n|(?:^|[^\r])\n.*\r'
        )
        from (select try(decode(content)) as text from {{ blob }})
    {% endset %}
    {{ return(run_query(sql)[0][0]) }}
{% endmacro %}

{# first_lines leaves out what it cannot decode, so this is ruled out before a header is called missing. #}
{% macro check_encoding(name, file) %}
    {% do run_query('select max(line) from ' ~ trailcast.read_lines(name, [file], trailcast.rejects_options(name))) %}
    {% set line = run_query('select min(line) from ' ~ name ~ "_rejects where error_type = 'INVALID ENCODING'")[0][0] %}
    {% do run_query('drop table ' ~ name ~ '_rejects; drop table ' ~ name ~ '_scans') %}
    {% if line %}
        {% do trailcast.stop_on_encoding(name, file ~ ', line ' ~ line ~ ',', 'latin-1') %}
    {% endif %}
{% endmacro %}

{% macro stop_on_encoding(name, where, likely) %}
    {% do trailcast.stop_input(name, where ~ ' is not UTF-8 text. Save the file as UTF-8, or set inputs.' ~ name
        ~ '.encoding (' ~ likely ~ ', perhaps).') %}
{% endmacro %}
