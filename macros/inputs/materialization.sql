{#
    Builds the base model of the input named in its `meta`. Only the run can tell what the input is: Parquet and
    tables become a view, so nothing is copied, and text is parsed once, into a table.
#}
{% materialization input, default %}
    {% set name = config.meta_get('input') %}
    {% set parts = trailcast.find_input(name, is_loading=true).parts %}
    {% set is_parsed = adapter.dispatch('needs_parsing', 'trailcast')(parts) %}
    {% set existing = load_cached_relation(this) %}
    {% set relation = this.incorporate(type='table' if is_parsed else 'view') %}

    {{ run_hooks(pre_hooks) }}
    {% do drop_relation_if_exists(existing) %}
    {% if is_parsed %}
        {% do trailcast.load_parts(name, parts, relation, sql) %}
    {% else %}
        {% set selects = [] %}
        {% for part in parts %}
            {% do selects.append(trailcast.select_part(name, part)) %}
        {% endfor %}
        {% call statement('main') %}{{ create_view_as(relation, selects | join('union all') or sql) }}{% endcall %}
    {% endif %}
    {{ run_hooks(post_hooks) }}
    {% do adapter.commit() %}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}

{% macro default__needs_parsing(parts) %}
    {% for part in parts %}
        {% set time = part.fields.get('viewed_at') or part.fields.get('clicked_at') or part.fields.get('published_at') %}
        {% if part.format in ['csv', 'json'] or (time and time.type in ['text', 'bytes'])
            or part.fields.values() | selectattr('is_costly') | list %}
            {{ return(true) }}
        {% endif %}
    {% endfor %}
    {{ return(false) }}
{% endmacro %}

{% macro load_parts(name, parts, relation, no_rows) %}
    {% set files = parts | map(attribute='files') | sum(start=[]) %}
    {% call statement('main') %}
        create table {{ relation }} as {{ no_rows }};
        {# A file's name is then stored once, not on each row. #}
        {% if files %}alter table {{ relation }} alter source_file type enum {{ trailcast.text_list(files) }}{% endif %}
    {% endcall %}
    {% set zones = {} %}
    {% for part in parts %}
        {% do run_query('insert into ' ~ relation ~ ' ' ~ trailcast.select_part(name, part)) %}
        {% if part.get('has_rejects') %}
            {% do trailcast.keep_rejects(name, part, relation) %}
        {% endif %}
        {% do zones.setdefault(part.timezone, []).extend(part.files) %}
    {% endfor %}
    {% do trailcast.remove_headers(name, parts, relation) %}
    {% for field, rule in trailcast.input_fields(name).items() if rule.kind == 'time' %}
        {% do trailcast.settle_spelt_times(name, relation, field, zones) %}
    {% endfor %}
{% endmacro %}
