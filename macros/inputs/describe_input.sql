{# What stg_inputs says about an input. #}
{% macro describe_input(name) %}
    {% do trailcast.input_node_relation(name) %}
    {% set found, read, used = trailcast.find_input(name), [], ['trailcast_file'] %}
    {% for part in found.parts %}
        {% for field, column in part.fields.items() %}
            {% set shown = 'item_id' if column.is_item else field %}
            {% do read.append(shown if column.name == shown else column.name ~ ' as ' ~ shown) %}
            {% do used.extend(modules.re.split(' \\+ |\\.', column.name) + [column.name]) %}
        {% endfor %}
    {% endfor %}
    {% set unread = found.parts | map(attribute='columns') | sum(start=[])
        | map(attribute='name') | reject('in', used) %}
    {% set is_demo = trailcast.is_demo() %}
    {{ return({
        'is_given': 'demo_' ~ name in trailcast.demo_models() if is_demo else found.parts != [],
        'location': 'built-in demo' if is_demo else found.location,
        'format': 'demo' if is_demo else found.parts | map(attribute='format') | unique | join(', ') or none,
        'layout': found.parts | map(attribute='layout.name') | select | unique | join(', ') or none,
        'files': found.parts | map(attribute='files') | map('length') | sum,
        'files_passed_over': found.passed_over | length,
        'columns_read': read | unique | join(', ') or none,
        'columns_unread': unread | select | unique | join(', ') | truncate(300) or none,
    }) }}
{% endmacro %}
