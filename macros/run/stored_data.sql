{# What a run leaves on disk besides its tables: the warehouse file's free blocks, and earlier published builds. #}

{% macro is_erasing() %}{{ return(trailcast.reads_inputs() and trailcast.has_exclusions()) }}{% endmacro %}

{% macro tidy_stored_data() %}
    {% set has_plugin = trailcast.has_plugin_function('plan_rewrite') %}
    {% if trailcast.is_erasing() and has_plugin %}
        {% do run_query('select trailcast_forget(coalesce(list(id), [])) from (' ~ trailcast.erased_ids() ~ ')') %}
        {% do trailcast.call_plugin('plan_rewrite', 'always') %}
    {% elif trailcast.is_erasing() and target.type == 'duckdb' %}
        {% do trailcast.say("Excluded users are in no table, but may be in the file's free blocks. Add trailcast's"
            ~ ' plugin to your profile, as docs/running.md shows, and build again.') %}
    {% elif has_plugin and project_name == 'trailcast' and trailcast.reads_inputs() %}
        {% do trailcast.call_plugin('plan_rewrite', 'if wasteful') %}
    {% endif %}
{% endmacro %}
