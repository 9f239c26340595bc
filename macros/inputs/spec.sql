{# What the vars and the sources say about each input. Nothing here touches a file or the warehouse. #}

{# The inputs that are staged. `excluded_users` is only ever read in passing. #}
{% macro input_names() %}{{ return(['page_views', 'directory', 'search_clicks', 'links', 'catalog']) }}{% endmacro %}

{# One input's entry in the var `inputs`. Text is short for a path, and `false` switches the input off. #}
{% macro input_spec(name) %}
    {% set inputs = trailcast.setting('inputs') %}
    {% set given = inputs.get(name) if inputs is mapping else none %}
    {{ return(given if given is mapping else {'path': given} if given is string else {'is_off': given is false}) }}
{% endmacro %}

{# The input's entry in models/staging/_sources.yml: its `layouts`, and its `fields` with the names that they go by. #}
{% macro input_source(name) %}
    {% set source, fields = graph.sources['source.trailcast.trailcast.' ~ name], {} %}
    {% for field, column in source.columns.items() %}
        {% do fields.update({field: dict(column.config.meta, name=field, type=column.data_type or 'string')}) %}
    {% endfor %}
    {{ return(dict({'layouts': []}, fields=fields, **source.config.meta)) }}
{% endmacro %}

{# The ref() or source() that an input's `table` spells out, as [function, arguments]; else none. #}
{% macro input_node(name) %}
    {% set table = trailcast.input_spec(name).get('table') | string %}
    {% set call = modules.re.fullmatch('[{\\s]*(ref|source)\\((.*)\\)[}\\s]*', table) %}
    {{ return([call.group(1), modules.re.findall('[^\\s,\'"]+', call.group(2))] if call else none) }}
{% endmacro %}

{# That model, seed or source. Calling this from a model makes dbt build it first. #}
{% macro input_node_relation(name) %}
    {% set function, names = trailcast.input_node(name) or [none, []] %}
    {% if function != 'ref' %}
        {{ return(source(*names) if function else none) }}
    {% endif %}
    {% set package, table = ([project_name] + names)[-2:] %}
    {# ref() serves only a node that depends on the table. Hooks look at the inputs too. #}
    {% for node in (graph.nodes.values() if execute else [])
        if (node.package_name, node.name) == (package, table) and node.unique_id not in model.depends_on.nodes %}
        {{ return(api.Relation.create(node.database, node.schema, node.alias)) }}
    {% endfor %}
    {{ return(ref(package, table)) }}
{% endmacro %}

{% macro stop_input(name, problem) %}
    {% do trailcast.refuse('input ' ~ name ~ ': ' ~ trailcast.as_given(problem)) %}
{% endmacro %}

{# A row's text as a message may show it. Any cell could hold a password, a token or a name. #}
{% macro masked(text) %}
    {{ return(modules.re.sub('\\d', '9', modules.re.sub('[^\\d\\s!-@\\[-`{-~]', 'x', text))) }}
{% endmacro %}
