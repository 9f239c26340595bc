{# A forgotten `data_dir` must not put the demo in the place of real results. #}
{% macro keep_demo_off_real_data() %}
    {% set demo_nodes = trailcast.nodes_to_build() | map('replace', 'model.trailcast.', '')
        | select('in', trailcast.demo_models()) | list %}
    {% if not trailcast.is_demo() or not (trailcast.reads_inputs() or demo_nodes) %}
        {{ return('') }}
    {% endif %}
    {% set not_real = [none, trailcast.key_of(none, none), trailcast.key_of('', none)] %}
    {% set published = trailcast.fetch_rows('select unnest(trailcast_published_data_keys()) as data_key')
        if trailcast.has_plugin_function('published_data_keys') else [] %}
    {% set warehouse = target.path or 'schema ' ~ target.schema %}
    {% if trailcast.recorded_data_key() not in not_real %}
        {% set holder = warehouse %}
    {% elif published | rejectattr('data_key', 'in', not_real) | list %}
        {% set holder = warehouse.removesuffix('.duckdb') ~ '.published' %}
    {% endif %}
    {% if holder %}
        {% do trailcast.refuse(holder ~ ' holds the results of real data, and with no data_dir or inputs this run would'
            ~ ' replace them with the demo. Name your data (make build DATA_DIR=...), or build the demo '
            ~ trailcast.elsewhere() ~ '.') %}
    {% endif %}
{% endmacro %}
