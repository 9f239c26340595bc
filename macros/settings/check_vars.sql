{# Stops on the first var that is unknown or breaks its rule. #}
{% macro check_vars() %}
    {% set names = trailcast.var_rules() | list %}
    {# In another project, a name we don't know may be one of its own. #}
    {% if project_name == 'trailcast' %}
        {% for name in (invocation_args_dict.get('vars') or {}) | list + trailcast.saved_vars() if name not in names %}
            {% do trailcast.refuse('there is no var ' ~ name ~ '.' ~ (
                trailcast.did_you_mean(name, names) or ' docs/vars.md lists them.'
            )) %}
        {% endfor %}
    {% endif %}
    {% for name in names %}
        {% do trailcast.setting(name) %}
    {% endfor %}
    {% set shortest = trailcast.setting('horizons').values() | map(attribute='hours') | min %}
    {% if (trailcast.setting('max_study_hours') or shortest) < shortest %}
        {% do trailcast.refuse('var max_study_hours must be at least ' ~ shortest ~ ', the shortest horizon.') %}
    {% endif %}
{% endmacro %}

{# The names in vars.yml. dbt lets a macro ask for a var, but not list them. #}
{% macro saved_vars() %}
    {% if not trailcast.has_plugin_function('saved_vars') %}{{ return([]) }}{% endif %}
    {% set saved = fromjson(trailcast.call_plugin('saved_vars', trailcast.absolute_path('vars.yml'))) %}
    {% if saved.misplaced %}
        {% do trailcast.refuse('vars.yml has ' ~ saved.misplaced | join(', ')
            ~ ' at its top level, where dbt does not look. Indent every var under one line, `vars:`.') %}
    {% endif %}
    {{ return(saved.names) }}
{% endmacro %}

{% macro check_adapter(adapter_type) %}
    {% if adapter_type not in ['duckdb', 'spark'] %}
        {% do trailcast.refuse('it runs on DuckDB and Spark, not on ' ~ adapter_type ~ '. Export the log and the'
            ~ ' directory as Parquet or CSV, and give trailcast their folder as data_dir, on a DuckDB target.'
            ~ ' docs/running.md shows how, under "Other warehouses".') %}
    {% endif %}
{% endmacro %}

{# Ends the run with one line. dbt would follow a compiler error with a stack of macro calls, but not this kind. #}
{% macro refuse(message) %}
    {% do exceptions.raise_not_implemented('trailcast: ' ~ message) %}
{% endmacro %}

{# A sentence that names the option sharing most letter pairs with the word; empty when none is close. #}
{% macro did_you_mean(word, options) %}
    {% set pair = '(?=(..))' %}
    {% set typed = modules.re.findall(pair, '_' ~ word | lower ~ '_') %}
    {% set best = namespace(option=none, likeness=0.35) %}
    {% for option in options %}
        {% set known = modules.re.findall(pair, '_' ~ option ~ '_') %}
        {% set likeness = 2 * (typed | select('in', known) | list | length) / (typed + known) | length %}
        {% if likeness > best.likeness %}
            {% set best.option, best.likeness = option, likeness %}
        {% endif %}
    {% endfor %}
    {{ return(' Did you mean ' ~ best.option ~ '?' if best.option else '') }}
{% endmacro %}
