{# The plain lines that close a build. Each reads only models that this run built, so none reports a stale result. #}

{% macro say(line) %}{% do log(line, info=true) %}{% endmacro %}

{% macro with_commas(number) %}{{ return('{:,}'.format(number | int)) }}{% endmacro %}

{# The rows of a query on a model, which it calls `model`; no rows unless the model is among those just built. #}
{% macro rows_if_built(built, name, query='select * from model') %}
    {% if 'model.trailcast.' ~ name not in built %}
        {{ return([]) }}
    {% endif %}
    {{ return(run_query('with model as (select * from ' ~ trailcast.relation_of(name) ~ ') ' ~ query).rows | list) }}
{% endmacro %}

{% macro say_findings(built) %}
    {% do trailcast.say_data(built) %}
    {% do trailcast.say_trails(built) %}
    {% do trailcast.say_best_sources(built) %}
    {% do trailcast.say_topics(built) %}
    {% do trailcast.say_suited_vars(built) %}
    {% do trailcast.say_forecast(built) %}
    {% do trailcast.say_withheld(built) %}
{% endmacro %}

{% macro say_data(built) %}
    {% set inputs = trailcast.rows_if_built(built, 'stg_inputs', 'select * from model order by input_name') %}
    {% set totals = 'select count(*) as users, coalesce(sum(views), 0) as views from model' %}
    {% for total in trailcast.rows_if_built(built, 'int_users', totals) if inputs %}
        {% do trailcast.say('Data: {} views by {} users{}.'.format(
            trailcast.with_commas(total.views), trailcast.with_commas(total.users),
            ', all SYNTHETIC (the built-in demo; set data_dir to read your own)' if inputs[0].is_synthetic else ''
        )) %}
    {% endfor %}
    {% for input in inputs %}
        {% if input.is_derived or not input.is_present %}
            {% set state = 'derived from referrers' if input.is_derived else 'absent' %}
            {% do trailcast.say('  ' ~ input.input_name ~ ': ' ~ state ~ '.') %}
        {% elif input.columns_read %}
            {% do trailcast.say('  {}{}: read {}.{}{}'.format(
                input.input_name, ' (' ~ input.layout ~ ')' if input.layout else '', input.columns_read,
                ' Not read: ' ~ input.columns_unread ~ '.' if input.columns_unread else '',
                ' Other files passed over: ' ~ input.files_passed_over ~ '.' if input.files_passed_over else ''
            )) %}
        {% endif %}
    {% endfor %}
    {% set row_counts %}
        select
            input_name,
            sum(case when outcome = 'read' then row_count else 0 end) as rows_read,
            sum(case when outcome = 'set aside' then row_count else 0 end) as rows_set_aside,
            sum(case when outcome = 'stray' then row_count else 0 end) as stray_rows
        from model
        group by input_name
        order by input_name
    {% endset %}
    {% for input in trailcast.rows_if_built(built, 'data_quality', row_counts) if input.rows_read %}
        {% do trailcast.say('  {}: {} rows read{}.'.format(
            input.input_name, trailcast.with_commas(input.rows_read),
            ', ' ~ trailcast.with_commas(input.rows_set_aside) ~ ' set aside (see data_quality)'
            if input.rows_set_aside else ''
        )) %}
        {% if input.stray_rows %}
            {% do trailcast.say('    {} have stray dates, far from the rest, and move no period or forecast.'.format(
                trailcast.with_commas(input.stray_rows)
            )) %}
        {% endif %}
    {% endfor %}
{% endmacro %}

{% macro say_trails(built) %}
    {% set steps = trailcast.rows_if_built(built, 'study_funnel', 'select * from model order by step') %}
    {% if steps and steps[-1].remaining %}
        {% do trailcast.say('Context trails: {} from {} users ({:.1%} of all users).'.format(
            trailcast.with_commas(steps[-1].remaining), trailcast.with_commas(steps[-1].users), steps[-1].share_of_users
        )) %}
    {% elif steps and not steps[0].remaining %}
        {% do trailcast.say('Context trails: none, as there are no views. ' ~ steps[0].advice) %}
    {% elif steps %}
        {% do trailcast.say('Context trails: none, so the score marts are empty. These filters removed the most:') %}
        {% for step in steps if step.share_kept is not none and step.share_kept < 0.25 %}
            {% do trailcast.say('  Keeping those {} left {} of {}. {}'.format(
                step.filter, trailcast.with_commas(step.remaining),
                trailcast.with_commas(step.remaining + step.removed), step.advice
            )) %}
        {% endfor %}
        {% do trailcast.say('  study_funnel has every step.') %}
    {% endif %}
{% endmacro %}

{% macro say_best_sources(built) %}
    {% for best in trailcast.rows_if_built(built, 'best_sources', 'select * from model order by horizon_hours') %}
        {% do trailcast.say('Best source, {} horizon: {} (ndcg_at_10: {} {:.3f}, {} {:.3f}).'.format(
            best.horizon, best.source if best.is_clear_winner else 'no clear winner',
            best.source, best.score, best.runner_up, best.runner_up_score
        )) %}
    {% endfor %}
{% endmacro %}

{% macro say_topics(built) %}
    {% for study in trailcast.rows_if_built(built, 'topic_study') %}
        {% do trailcast.say('Topic study: ' ~ (
            'nothing could be tested. ' ~ study.problem if study.problem
            else '{} periods, {} users.'.format(study.periods, trailcast.with_commas(study.studied_users))
        )) %}
    {% else %}
        {% for _ in trailcast.rows_if_built(built, 'int_topic_calendar', 'select * from model where periods < 2') %}
            {% do trailcast.say('Topic study: too short to test on, with under two periods. See topic_period_days.') %}
        {% endfor %}
    {% endfor %}
{% endmacro %}

{# Only where a study came out empty. #}
{% macro say_suited_vars(built) %}
    {% set is_empty = trailcast.rows_if_built(built, 'study_funnel', 'select 1 from model where is_emptied_here')
        or trailcast.rows_if_built(built, 'int_topic_calendar', 'select 1 from model where periods < 2') %}
    {% set pairs = [] %}
    {% set query = "select name || ': ' || value from model order by name" %}
    {% for row in (trailcast.rows_if_built(built, 'int_suited_vars', query) if is_empty else []) %}
        {% do pairs.append(row[0]) %}
    {% endfor %}
    {% if pairs %}
        {% do trailcast.say('This log calls for {' ~ pairs | join(', ') ~ '}. Add that to vars.yml, or to VARS.') %}
    {% endif %}
{% endmacro %}
