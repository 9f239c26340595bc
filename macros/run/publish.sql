{#
    Copies the marts tagged `published` to Parquet, all or none. After a run of the forecast alone, the studies' files
    are carried over. Returns the folder and when those files were built, or none where it can't publish.
#}
{% macro publish(is_forecast_only) %}
    {{ return(adapter.dispatch('publish', 'trailcast')(is_forecast_only)) }}
{% endmacro %}

{# SQL cannot make or swap a folder, or link a file; profiles/trailcast_plugin gives it a function for each. #}
{% macro default__publish(is_forecast_only) %}
    {% if not trailcast.has_plugin_function('start_publishing') %}
        {{ return(none) }}
    {% endif %}
    {% set fresh, studies = {}, [] %}
    {% for node in trailcast.own_models() if 'published' in node.tags %}
        {% if is_forecast_only and 'forecast' not in node.tags %}
            {% do studies.append(node.name) %}
        {% else %}
            {% do fresh.update({node.name: node.name}) %}
        {% endif %}
    {% endfor %}
    {# The next forecast replaces run_info, so the studies keep a copy of their own. #}
    {% if not is_forecast_only %}{% do fresh.update({'study_run_info': 'run_info'}) %}{% endif %}

    {% set draft = trailcast.call_plugin('start_publishing', invocation_id) %}
    {# The warehouse's own row says so only once this is done. #}
    {% set status = '(' ~ trailcast.build_status_row(not is_forecast_only, is_forecast_complete=true) ~ ')' %}
    {% for file, mart in fresh.items() %}
        {% set source = status if mart == 'build_status' else trailcast.relation_of(mart) %}
        {% do trailcast.write_parquet('select * from ' ~ source, draft, file) %}
    {% endfor %}
    {% set builds = [trailcast.marts_of_build(fresh | list, status)] %}
    {% set carried = trailcast.carry_over(studies) if is_forecast_only else none %}
    {% if carried %}{% do builds.append(carried) %}{% endif %}
    {% do trailcast.write_parquet(builds | join(' union all ') ~ ' order by mart', draft, 'mart_builds') %}
    {% set studies_built_at = run_query('select min(started_at)::text from (' ~ carried ~ ')')[0][0] if carried %}
    {% set folder = trailcast.call_plugin('finish_publishing', invocation_id) %}
    {% if not folder %}
        {% do trailcast.refuse(draft.rsplit('/', 1)[0] ~ "/current is not trailcast's link, so nothing was published."
            ~ ' Move it away, and build again.') %}
    {% endif %}
    {{ return({'folder': folder, 'studies_built_at': studies_built_at or none}) }}
{% endmacro %}

{# Links the published studies of this same data into the new folder. Returns a query for their builds, or none. #}
{% macro carry_over(studies) %}
    {% set status = trailcast.call_plugin('published_file', 'build_status') %}
    {% if not status %}
        {{ return(none) }}
    {% endif %}
    {# A folder with no mart_builds is all of one full build, and its run_info is that of the studies. #}
    {% set listed = trailcast.call_plugin('published_file', 'mart_builds') %}
    {% set marts = studies + ['study_run_info'] %}
    {% set builds = 'select * from ' ~ trailcast.text_literal(listed) if listed
        else trailcast.marts_of_build(marts, trailcast.text_literal(status)) %}
    {% set same_data = 'select mart from (' ~ builds ~ ') where data_key = '
        ~ trailcast.text_literal(trailcast.data_key()) %}
    {% set linked = [] %}
    {% for (mart,) in run_query(same_data) if mart in marts %}
        {% set file = 'run_info' if mart == 'study_run_info' and not listed else mart %}
        {% if trailcast.call_plugin('carry_over', invocation_id, file, mart) %}
            {% do linked.append(mart) %}
        {% endif %}
    {% endfor %}
    {{ return('select * from (' ~ builds ~ ') where mart in ' ~ trailcast.text_list(linked) if linked else none) }}
{% endmacro %}

{# The rows of mart_builds for marts that all come from the build in `status`. #}
{% macro marts_of_build(marts, status) -%}
    select names.mart, status.build_id, status.started_at, status.data_key
    from ({{ trailcast.text_rows(marts, 'mart') }}) as names
    cross join {{ status }} as status
{%- endmacro %}

{% macro write_parquet(query, folder, name) %}
    {% do run_query('copy (' ~ query ~ ') to ' ~ trailcast.text_literal(folder ~ '/' ~ name ~ '.parquet')) %}
{% endmacro %}
