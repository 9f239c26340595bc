{# The last lines of a build: where its results are, and how far they can be trusted. #}

{% macro say_where(published_folder=none) %}
    {% set schema = trailcast.relation_of('build_status').schema %}
    {% do trailcast.say('Results: schema ' ~ schema ~ (' of ' ~ target.path if target.path else '') ~ '.') %}
    {% if published_folder %}
        {% do trailcast.say('Published as Parquet: ' ~ published_folder) %}
    {% endif %}
{% endmacro %}

{% macro say_incomplete(reason) %}
    {% do trailcast.say('The warehouse is marked incomplete, because ' ~ reason ~ '. Nothing was published.') %}
{% endmacro %}

{% macro say_forecast_only(published) %}
    {% do trailcast.say('The forecast and quality marts are complete. The studies are not part of this build.') %}
    {% if published and published.studies_built_at %}
        {% do trailcast.say('  Their published results remain those of ' ~ published.studies_built_at ~ ' UTC.') %}
    {% elif published %}
        {% do trailcast.say('  No study of this data is published; a full build makes them.') %}
    {% endif %}
{% endmacro %}
