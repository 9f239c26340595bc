{# Runs that give no results of real data must not take the place of those that do. #}

{# A forgotten `data_dir` asks for the demo. #}
{% macro keep_demo_off_real_data() %}
    {% set demo_nodes = trailcast.nodes_to_build() | map('replace', 'model.trailcast.', '')
        | select('in', trailcast.demo_models()) | list %}
    {% if trailcast.is_demo() and (trailcast.reads_inputs() or demo_nodes) %}
        {% for holder in trailcast.holders_of_real_data() %}
            {% do trailcast.refuse(holder ~ ' holds the results of real data, and with no data_dir or inputs this run'
                ~ ' would replace them with the demo. Name your data (make build DATA_DIR=...), or build the demo '
                ~ trailcast.elsewhere() ~ '.') %}
        {% endfor %}
    {% endif %}
{% endmacro %}

{# With no source of labels, a build only lists the sites to label. #}
{% macro keep_site_list_off_results() %}
    {% if not trailcast.input_spec('directory').is_off or trailcast.setting('path_label_depth')
        or trailcast.log_has_labels() %}
        {{ return('') }}
    {% endif %}
    {% if trailcast.has_interests() %}
        {% for holder in trailcast.holders_of_real_data() %}
            {% do trailcast.stop_input('directory', 'it is off, so this run would replace the results in ' ~ holder
                ~ ' with empty ones. To list the sites to label, build ' ~ trailcast.elsewhere() ~ '.') %}
        {% endfor %}
    {% endif %}
{% endmacro %}

{# Whether an earlier run left any, published or in the warehouse, where a run on trial may have set them aside. #}
{% macro has_interests() %}
    {% set file = trailcast.call_plugin('published_file', 'user_interests')
        if trailcast.has_plugin_function('published_file') else none %}
    {% set places = [trailcast.text_literal(file)] if file else [] %}
    {% for entry in trailcast.relations_found() if entry.node and entry.node.name == 'user_interests' %}
        {% do places.append(entry.relation) %}
    {% endfor %}
    {% for place in places if trailcast.has_rows(place) %}{{ return(true) }}{% endfor %}
    {{ return(false) }}
{% endmacro %}

{# The warehouse and its published folder, where they hold anything but the demo. #}
{% macro holders_of_real_data() %}
    {% set not_real = [none, trailcast.key_of(none, none), trailcast.key_of('', none)] %}
    {% set published = trailcast.fetch_rows('select unnest(trailcast_published_data_keys()) as data_key')
        if trailcast.has_plugin_function('published_data_keys') else [] %}
    {% set warehouse = target.path or 'schema ' ~ target.schema %}
    {% set holders = [warehouse] if trailcast.recorded_data_key() not in not_real else [] %}
    {% if published | rejectattr('data_key', 'in', not_real) | list %}
        {% do holders.append(warehouse.removesuffix('.duckdb') ~ '.published') %}
    {% endif %}
    {{ return(holders) }}
{% endmacro %}
