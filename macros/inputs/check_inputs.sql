{# Stops, before any model runs, at a wrong option, a missing file or a missing column. #}
{% macro check_inputs() %}
    {% if not execute or trailcast.is_demo() %}
        {{ return('') }}
    {% endif %}
    {% do trailcast.check_input_options() %}
    {% set on_searches = trailcast.setting('topic_events') == 'search_clicks' %}
    {% set is_required = {'page_views': not on_searches, 'search_clicks': on_searches} %}
    {% for name in trailcast.input_names() + ['excluded_users'] if not trailcast.input_node(name) %}
        {% set found = trailcast.find_input(name) %}
        {% set is_needed = is_required[name] or (name == 'directory' and trailcast.needs_directory()) %}
        {% if is_needed and not found.parts %}
            {% do trailcast.stop_on_missing_input(name, found.location) %}
        {% endif %}
    {% endfor %}
    {% do trailcast.check_excluded_users() %}
    {{ return('') }}
{% endmacro %}

{# Whether the log has a column for this field. #}
{% macro log_has(field) %}
    {{ return(trailcast.find_input('page_views').parts | selectattr('fields.' ~ field) | list != []) }}
{% endmacro %}

{# A table that dbt has yet to build may turn out to have labels. #}
{% macro log_has_labels() %}
    {{ return(trailcast.input_node('page_views') or trailcast.log_has('category')) }}
{% endmacro %}

{% macro needs_directory() %}
    {{ return(not (
        trailcast.setting('path_label_depth') or trailcast.input_spec('directory').is_off or trailcast.log_has_labels()
    )) }}
{% endmacro %}

{% macro stop_on_missing_input(name, location) %}
    {% if location %}
        {% do trailcast.stop_input(name, location ~ ' is empty.') %}
    {% endif %}
    {% set folder = trailcast.setting('data_dir') %}
    {% set fix = 'there is no ' ~ name ~ '.parquet, .csv or .json in ' ~ trailcast.absolute_path(folder) ~ '. Add one,'
        if folder else 'it is missing. Set data_dir,' %}
    {% do trailcast.stop_input(name, fix ~ ' or set inputs.' ~ name ~ '.' ~ {
        'directory': ' If you have none, name the column of the log that holds labels as'
            ~ ' inputs.page_views.columns.category, or set path_label_depth, or inputs.directory: false to list the'
            ~ ' sites to label.',
        'search_clicks': ' topic_events: search_clicks needs it.',
    }.get(name, '')) %}
{% endmacro %}

{% macro check_input_options() %}
    {% set inputs = trailcast.setting('inputs') or {} %}
    {% do trailcast.check_timezone('timezone', trailcast.setting('timezone')) %}
    {% set names = trailcast.input_names() + ['excluded_users'] %}
    {% for name, given in inputs.items() %}
        {% if name not in names %}
            {% do trailcast.refuse('var inputs has no input ' ~ name ~ '. It takes ' ~ names | join(', ') ~ '.') %}
        {% elif given is not string and given is not none and given is not sameas false %}
            {% do trailcast.check_value('inputs.' ~ name, given, trailcast.input_rule(name, given)) %}
            {% do trailcast.check_timezone('inputs.' ~ name ~ '.timezone', given.get('timezone')) %}
            {% if given.get('path') and given.get('table') %}
                {% do trailcast.refuse('var inputs.' ~ name ~ ' takes a path or a table, not both.') %}
            {% endif %}
        {% endif %}
    {% endfor %}
{% endmacro %}

{# An input's options, in the terms of var_rules. #}
{% macro input_rule(name, given) %}
    {% set text, texts = {'is': 'text', 'optional': true}, {'is': 'list', 'each': {'is': 'text'}, 'optional': true} %}
    {% set columns = {} %}
    {% for field in trailcast.input_source(name).fields %}
        {% do columns.update({field: text}) %}
    {% endfor %}
    {{ return({'is': 'record', 'fields': {
        'path': text,
        'table': text,
        'columns': {'is': 'record', 'fields': columns, 'optional': true},
        'format': {'is': 'choice', 'of': ['parquet', 'csv', 'tsv', 'json'], 'optional': true},
        'delimiter': none if given is mapping and given.get('delimiter') in ['\t', ' '] else text,
        'quote': {'is': 'choice', 'of': ['"', "'", ''], 'optional': true},
        'escape': {'is': 'choice', 'of': ['"', "'", '\\'], 'optional': true},
        'encoding': text,
        'header': texts,
        'nulls': texts,
        'events': {'is': 'list', 'optional': true},
        'timezone': text,
        'date_order': {'is': 'choice', 'of': ['day_first', 'month_first'], 'optional': true},
        'max_unreadable_share': {'is': 'number', 'min': 0, 'max': 1, 'optional': true},
    }}) }}
{% endmacro %}

{% macro check_timezone(path, zone) %}
    {% if zone and zone | lower not in modules.pytz.all_timezones | map('lower') %}
        {% do trailcast.refuse('var ' ~ path ~ " must be a time zone such as Europe/Paris, not '" ~ zone ~ "'.") %}
    {% endif %}
{% endmacro %}
