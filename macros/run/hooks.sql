{# What happens before and after a run. Neither touches anything unless the run builds part of trailcast. #}

{% macro before_run() %}
    {% set selected = trailcast.nodes_to_build() %}
    {% if execute and '.trailcast.' in selected_resources | join %}
        {% do trailcast.check_adapter(target.type) %}
    {% endif %}
    {% if selected or project_name == 'trailcast' %}
        {% do trailcast.check_vars() %}
    {% endif %}
    {% if selected %}
        {% set found = trailcast.relations_found() %}
        {% do trailcast.stop_on_clashes(found) %}
        {% do trailcast.keep_demo_off_real_data() %}
        {% if trailcast.reads_inputs() %}
            {% do trailcast.check_inputs() %}
            {% do trailcast.keep_site_list_off_results() %}
        {% endif %}
        {% set is_other_data = trailcast.recorded_data_key() not in [none, trailcast.data_key()] %}
        {# Tables that this run leaves alone could hold people who are to be erased. #}
        {% set clears_all = is_other_data or trailcast.is_erasing() %}
        {% set own = found | selectattr('is_own') | list %}
        {% do trailcast.write_build_status(statements=trailcast.make_way(own, clears_all)) %}
    {% endif %}
{% endmacro %}

{% macro after_run(results) %}
    {% if not trailcast.nodes_to_build() %}
        {{ return('') }}
    {% endif %}
    {% set ours = results | selectattr('node.package_name', '==', 'trailcast') | list %}
    {% set built = ours | selectattr('status', '==', 'success') | map(attribute='node.unique_id') | list %}
    {% set failed = ours | selectattr('status', 'in', ['error', 'fail']) | map(attribute='node.name') | list %}
    {% set unbuilt = trailcast.own_models() | rejectattr('unique_id', 'in', built) | list %}
    {% do trailcast.mark_again_after_docs() %}

    {% set is_undone = trailcast.settle_trial(ours, built) == 'undone' %}
    {% if not is_undone %}
        {% do trailcast.make_shortcuts(built) %}
        {% do trailcast.tidy_stored_data() %}
    {% endif %}

    {% if is_undone %}
        {% do trailcast.say('The build was undone: the warehouse and the published results are as they were.') %}
    {% elif failed %}
        {% do trailcast.say_incomplete(failed | first ~ ' failed') %}
    {% elif invocation_args_dict.get('empty') or invocation_args_dict.get('sample') %}
        {% do trailcast.say_incomplete('this run did not read all the data') %}
    {% elif trailcast.forecast_models() | reject('in', built) | list %}
        {% do trailcast.say_findings(built) %}
        {% do trailcast.say_where() %}
        {% do trailcast.say_incomplete('this run left out ' ~ unbuilt | length ~ ' of its models') %}
    {% else %}
        {% set is_forecast_only = unbuilt | length > 0 %}
        {# In this order, a kill never leaves the warehouse marked complete beside older published results. #}
        {% set published = trailcast.publish(is_forecast_only) %}
        {% do trailcast.write_build_status(is_complete=not is_forecast_only, is_forecast_complete=true) %}
        {% do trailcast.say_findings(built) %}
        {% do trailcast.say_where(published.folder if published else none) %}
        {% if is_forecast_only %}{% do trailcast.say_forecast_only(published) %}{% endif %}
    {% endif %}
{% endmacro %}
