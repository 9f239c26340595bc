{#
    Says which column fills each of an input's fields: the user's mapping wins, then a recognised export's own
    layout, then the usual names. Returns {layout, fields, skips, timezone, missing}; `skips` holds the
    [condition, reason] pairs for rows that the layout does not want.
#}
{% macro map_columns(name, columns) %}
    {% set spec = trailcast.input_spec(name) %}
    {% set given = spec.get('columns') or {} %}
    {% set layout = trailcast.recognise_layout(name, columns) %}
    {% set fields, missing = {}, [] %}
    {% for field, rule in trailcast.input_fields(name).items() %}
        {% if field in given %}
            {% set column = trailcast.mapped_column(columns, given[field]) if given[field] else none %}
        {% elif field in layout.fields %}
            {% set column = layout.fields[field] %}
        {% else %}
            {% set column = trailcast.complete_column(rule.kind, trailcast.pick_column(columns, rule.names), columns) %}
        {% endif %}
        {% if column %}
            {% do fields.update({field: column}) %}
        {% elif given.get(field) %}
            {% do missing.append(given[field] ~ ' (for ' ~ field ~ ')') %}
        {% elif rule.get('required') %}
            {% do missing.append(field) %}
        {% endif %}
    {% endfor %}
    {% set time = fields.get('viewed_at') or fields.get('clicked_at') or fields.get('published_at')
        or {'name': ''} %}
    {{ return({
        'layout': layout.name,
        'fields': fields,
        'skips': layout.get('skips', []),
        'missing': missing,
        'timezone': spec.get('timezone') or time.get('timezone')
            or ('UTC' if (time.name | lower).endswith('utc') else trailcast.setting('timezone') or 'UTC'),
    }) }}
{% endmacro %}

{# The column that a user names. A dotted name reaches into a JSON object or a struct. #}
{% macro mapped_column(columns, name) %}
    {% set steps = (name | string).split('.') %}
    {% set whole, root = trailcast.pick_column(columns, [name | string]), trailcast.pick_column(columns, steps[:1]) %}
    {% if whole or not root %}
        {{ return(whole) }}
    {% endif %}
    {% set sql = adapter.dispatch('nested_text', 'trailcast')(root, steps[1:]) %}
    {{ return({'name': name, 'type': 'text', 'sql': sql}) }}
{% endmacro %}

{% macro default__nested_text(column, steps) -%}
    json_extract_string(try_cast({{ column.sql }} as json), {{ trailcast.text_literal('/' ~ steps | join('/')) }})
{%- endmacro %}

{# Some files split a value over two columns: a time of day beside a date, or a path beside a host. #}
{% macro complete_column(kind, column, columns) %}
    {% set key = trailcast.column_key(column.name) if column else none %}
    {% if kind == 'time' and key in ['time', 'starttime', 'visittime', 'eventtime'] and column.type == 'text' %}
        {% set other = trailcast.pick_column(columns, ['date', 'day', key | replace('time', 'date')]) %}
        {% set is_partial, between = trailcast.matches(column.sql, '^\\s*[0-9]{1,2}:'), "' '" %}
    {% elif kind == 'url' and key in ['path', 'pagepath', 'page', 'uri'] and column.type == 'text' %}
        {% set other = trailcast.pick_column(columns, ['host', 'hostname', 'domain', 'page_domain']) %}
        {% set is_partial, between = "coalesce(" ~ column.sql ~ ", '/') like '/%'", "''" %}
    {% endif %}
    {% if not other %}
        {{ return(column) }}
    {% endif %}
    {% set sql -%}
        case
            when {{ is_partial }} then concat_ws({{ between }}, cast({{ other.sql }} as string), {{ column.sql }})
            else {{ column.sql }}
        end
    {%- endset %}
    {{ return({'name': column.name, 'type': 'text', 'sql': sql}) }}
{% endmacro %}

{% macro stop_on_missing_columns(name, where, columns, missing) %}
    {% if missing %}
        {% set found = columns | map(attribute='name') | join(', ') | truncate(300) %}
        {# In a file with no header, these are the cells of a row. #}
        {% if modules.re.search('://|=|\\w@|\\.\\w+/|\\d[-/.:]\\d|\\d{5}', found) %}
            {% set found = 'a row of the shape ' ~ trailcast.masked(found) %}
        {% endif %}
        {% do trailcast.stop_input(name, where ~ ' has no column ' ~ missing | join(' or ') ~ '. It has: '
            ~ (found or 'none') ~ '. Name the right one in inputs.' ~ name ~ '.columns.') %}
    {% endif %}
{% endmacro %}

{# An engine's type, reduced to the few that are read differently. #}
{% macro column_type(engine_type) %}
    {% for type, pattern in [
        ('nested', '.*\\]$|struct|array|map'),
        ('instant', 'timestamp.*with time zone|timestamptz'),
        ('timestamp', 'timestamp|date'),
        ('integer', 'u?(tiny|small|big|huge)?int(eger)?$|long'),
        ('number', 'double|float|real|decimal'),
        ('bytes', 'blob|binary'),
    ] if modules.re.match(pattern, engine_type | lower) %}
        {{ return(type) }}
    {% endfor %}
    {{ return('text') }}
{% endmacro %}

{# Typed columns, given as (name, engine type) pairs, in the form that map_columns takes. #}
{% macro typed_columns(pairs) %}
    {% set columns = [] %}
    {% for name, engine_type in pairs %}
        {% set type, sql = trailcast.column_type(engine_type), 'part.' ~ adapter.quote(name | replace('"', '""')) %}
        {% do columns.append({
            'name': name, 'type': type, 'sql': 'cast(' ~ sql ~ ' as string)' if type == 'text' else sql
        }) %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}
