{# Which column fills which field. The names and layouts that decide it are in models/staging/_sources.yml. #}

{# Names match whatever their case, spaces and punctuation: `User ID` is `user_id`. #}
{% macro column(name, sql, type='text') %}
    {{ return({'name': name, 'key': modules.re.sub('[\\W_]', '', name | string | lower), 'sql': sql, 'type': type}) }}
{% endmacro %}

{% macro recognise_layout(name, columns) %}
    {% set keys = columns | map(attribute='key') | list %}
    {% for layout in trailcast.input_source(name).layouts
        if layout.marks and not layout.marks | map('replace', '_', '') | reject('in', keys) | list %}
        {{ return(layout) }}
    {% endfor %}
    {{ return({}) }}
{% endmacro %}

{# The first choice that the columns offer: a name, a dotted path into a column, or SQL with such {names} in it. #}
{% macro choose_column(columns, choices, layout) %}
    {% set placeholder = '\\{([A-Za-z_$][\\w$.]*)\\}' %}
    {% for choice in choices | map('string') %}
        {% set key, steps = modules.re.sub('[\\W_]', '', choice | lower), choice.split('.') %}
        {% set whole = columns | selectattr('name', 'eq', choice) | first
            or columns | selectattr('key', 'eq', key) | first %}
        {% if modules.re.search(placeholder, choice) %}
            {% set pieces, used = modules.re.split(placeholder, choice), [] %}
            {% set sql -%}
                {%- for piece in pieces -%}
                    {%- set found = trailcast.choose_column(columns, [piece], layout) if loop.index is even -%}
                    {%- do used.append(found.name) if found -%}
                    {{ piece if loop.index is odd else trailcast.column_text(found) }}
                {%- endfor -%}
            {%- endset %}
            {% if used %}
                {{ return(dict(trailcast.column(used | unique | join(' + '), '(' ~ sql ~ ')'), is_costly=true)) }}
            {% endif %}
        {% elif whole %}
            {{ return(whole) }}
        {% elif steps[1:] and trailcast.choose_column(columns, steps[:1], layout) %}
            {% set reach = adapter.dispatch('listed_text', 'trailcast') if steps[0] in layout.get('lists', [])
                else adapter.dispatch('nested_text', 'trailcast') %}
            {% set sql = reach(trailcast.choose_column(columns, steps[:1], layout), steps[1:]) %}
            {{ return(dict(trailcast.column(choice, sql), is_costly=true)) }}
        {% endif %}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}

{% macro default__nested_text(column, steps) -%}
    json_extract_string(try_cast({{ column.sql }} as json), {{ trailcast.json_pointer(steps) }})
{%- endmacro %}

{# The text under a key, in a list of keys and values. #}
{% macro default__listed_text(column, steps) -%}
    {%- set shape = '[{"key": "varchar", "value": {"string_value": "varchar"}}]' -%}
    list_filter(
        {{ column.sql if column.type == 'nested'
            else "from_json(try_cast(" ~ column.sql ~ " as json), '" ~ shape ~ "')" }},
        lambda entry: entry.key = {{ trailcast.text_literal(steps[0]) }}
    )[1].value.string_value
{%- endmacro %}

{# The user's mapping wins, then the layout, then the usual names. Returns {fields, skips, timezone, missing, ...}. #}
{% macro map_columns(name, columns, layout, is_file) %}
    {% set spec, source = trailcast.input_spec(name), trailcast.input_source(name) %}
    {% set given, own = spec.get('columns') or {}, layout.get('columns', {}) %}
    {% set named = columns + ([trailcast.column('name_of_file', 'trailcast_name')] if is_file else []) %}
    {% set fields, missing = {}, [] %}
    {% for field, rule in source.fields.items() %}
        {% set usual = [] %}
        {% for choice in [field] + rule.get('names', []) recursive %}
            {% if choice is not string %}{{ loop(choice) }}
            {% else %}{% do usual.extend([choice ~ '_utc', choice] if rule.type == 'timestamp' else [choice]) %}
            {% endif %}
        {% endfor %}
        {% set choices = [given[field]] | select | list if field in given else own.get(field, usual) %}
        {% set column = trailcast.choose_column(named, choices, layout)
            or (trailcast.choose_column(named, usual, layout) if rule.required and field not in given) %}
        {% do fields.update({field: column} if column else {}) %}
        {% do missing.append(given[field] ~ ' (for ' ~ field ~ ')') if given.get(field) and not column %}
    {% endfor %}
    {% do trailcast.complete_fields(name, fields, named) %}
    {% set on_searches = trailcast.setting('topic_events') == 'search_clicks' %}
    {% for field, rule in source.fields.items() if field not in fields and not given.get(field) %}
        {% do missing.append(field) if rule.required is true or (rule.required == 'for topics' and on_searches) %}
    {% endfor %}

    {% set skips = [] %}
    {% for reason, condition in layout.get('skips', []) %}
        {% set found = trailcast.choose_column(columns, [condition], layout) %}
        {% do skips.append([found.sql, reason]) if found %}
    {% endfor %}
    {% set time = fields.values() | selectattr('is_time') | first or {'key': '', 'type': none} %}
    {{ return({
        'fields': fields, 'missing': missing, 'skips': skips,
        'timezone': spec.get('timezone') or layout.get('timezone')
            or ('UTC' if time.key.endswith('utc') else trailcast.setting('timezone') or 'UTC'),
        'is_costly': (name in ['page_views', 'search_clicks'] and trailcast.has_exclusions())
            or time.type in ['text', 'bytes'] or fields.values() | selectattr('is_costly') | list != []
            or source.fields.values() | selectattr('is_costly') | selectattr('name', 'in', fields) | list != [],
    }) }}
{% endmacro %}

{# Fields that several columns make, or that another column stands in for. #}
{% macro complete_fields(name, fields, columns) %}
    {% set rules, given = trailcast.input_source(name).fields, trailcast.input_spec(name).get('columns') or {} %}
    {% set host, date, item = fields.pop('host', none), fields.pop('date', none), fields.pop('item_id', none) %}
    {% set url = fields.get('url') %}

    {# The directory and the catalog name things as the log does. #}
    {% set follows_log = 'item_id' in rules and name != 'page_views' and trailcast.log_has('url.is_item') %}
    {% if follows_log or (item and (not url or given.get('item_id') or url == item)) %}
        {% set id = (url if given.get('url') else item) or url %}
        {% set trimmed = trailcast.trim_space(trailcast.column_text(id)) %}
        {% set sql = "'{}' || nullif({}, '')".format(trailcast.item_mark(), trimmed) %}
        {% do fields.update({'url': dict(id, sql=sql, type='text', is_item=true, is_costly=true)} if id else {}) %}
    {% elif host and url and url.type == 'text' and not url.is_costly %}
        {% set path = url.sql if url.key.endswith('url') else 'coalesce(' ~ url.sql ~ ", '/')" %}
        {% set is_partial = path ~ " like '/%' and " ~ path ~ " not like '//%'" %}
        {% do fields.update({'url': trailcast.joined_columns(host, '', url, is_partial)}) %}
    {% elif host and not url %}
        {% do fields.update({'url': host}) %}
    {% endif %}

    {% for field, rule in rules.items() if rule.type == 'timestamp' and (field in fields or date) %}
        {% set time = fields.get(field, date) %}
        {% set is_clock = trailcast.matches(time.sql, '^\\s*[0-9]{1,2}:') %}
        {% set is_split = date and date != time and time.type == 'text'
            and 'time' in time.key and 'stamp' not in time.key %}
        {% set whole = trailcast.joined_columns(date, ' ', time, is_clock) if is_split else time %}
        {% do fields.update({field: dict(whole, is_time=true)}) %}
    {% endfor %}

    {# With no user column a file is one person's, unless one of its columns looks like the user. #}
    {% if 'cookie_id' in rules and 'user_id' not in fields %}
        {% set likely = modules.re.search(rules.user_id.likely, columns | map(attribute='key') | join('\n')) %}
        {% set user = fields.pop('cookie_id', none) or (
            columns | selectattr('name', 'eq', 'name_of_file') | first if not likely or 'user_id' in given) %}
        {% do fields.update({'user_id': user} if user else {}) %}
    {% endif %}
{% endmacro %}

{% macro joined_columns(first, between, last, condition) %}
    {{ return(dict(last, name=first.name ~ ' + ' ~ last.name,
        sql="case when {} then concat_ws('{}', {}, {}) else {} end"
        .format(condition, between, trailcast.column_text(first), last.sql, last.sql))) }}
{% endmacro %}
