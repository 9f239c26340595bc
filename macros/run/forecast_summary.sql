{# The closing lines on the forecast: whom it is for, and for each horizon whether it beat its rivals. #}
{% macro say_forecast(built) %}
    {% set fits = trailcast.rows_if_built(built, 'int_forecast_fits', 'select * from model order by horizon_id') %}
    {% set lifts = trailcast.rows_if_built(built, 'forecast_lift', 'select * from model order by measure desc') %}
    {% set errors = "select * from model where measure = 'calibration_error'" %}
    {% set errors = trailcast.rows_if_built(built, 'forecast_scores', errors) %}
    {% set served %}
        select count(*) as users, min(as_of) as as_of from model where rank = 1 group by horizon limit 1
    {% endset %}
    {% for all in trailcast.rows_if_built(built, 'user_interests', served) %}
        {% do trailcast.say('Forecast: for {} known users, from {:%Y-%m-%d %H:%M} UTC.'.format(
            trailcast.with_commas(all.users), all.as_of
        )) %}
        {% for fit in fits if fit.uses_default_weights or lifts %}
            {% do trailcast.say('  {} horizon: {}'.format(fit.horizon, (
                'too little history to backtest or calibrate. It uses default weights, so its probabilities are rough.'
                if fit.uses_default_weights else 'backtested against three simple rivals.'
            ))) %}
            {% if not fit.uses_default_weights %}
                {% do trailcast.say_backtest(
                    lifts | selectattr('horizon', '==', fit.horizon) | list,
                    errors | selectattr('horizon', '==', fit.horizon) | list
                ) %}
            {% endif %}
        {% endfor %}
    {% endfor %}
    {% do trailcast.say_recommendations(built) %}
    {% do trailcast.say_doubts(built) %}
{% endmacro %}

{% macro say_doubts(built) %}
    {% set crawlers = 'select count(*) as users, sum(views) as views from model where is_crawler' %}
    {% for all in trailcast.rows_if_built(built, 'int_user_activity', crawlers) if all.users %}
        {% do trailcast.say('Crawlers: {}, with {} views. They get no forecast and move no popularity.'.format(
            trailcast.with_commas(all.users), trailcast.with_commas(all.views)
        )) %}
    {% endfor %}
    {% for spread in trailcast.rows_if_built(built, 'int_label_spread') if spread.is_one_label %}
        {% do trailcast.say(
            'The labels tell nothing apart: {:.0%} of labelled views have the same one. '.format(spread.largest_share)
            ~ 'Scores are then high whatever is forecast, so no winner is named. '
            ~ ('If paths name no subject, give a directory that lists each page with its category; else raise '
            ~ 'path_label_depth.' if trailcast.setting('path_label_depth')
            else 'List sections or pages in the directory, each with its own category, or set path_label_depth.')
        ) %}
    {% endfor %}
{% endmacro %}

{% macro say_backtest(lifts, errors) %}
    {% set verdicts = {'better': 'beat the best', 'worse': 'LOST to the best', 'unclear': 'no clear gap to the best'} %}
    {% for measure, task in {'ndcg_at_10': 'Interests', 'average_precision': 'Audiences'}.items() %}
        {% for lift in lifts if lift.measure == measure %}
            {% do trailcast.say('    {}: {}, {} ({}: {:.3f} against {:.3f}).'.format(
                task, verdicts[lift.verdict], lift.rival, measure, lift.blend_score, lift.rival_score
            )) %}
        {% else %}
            {% do trailcast.say('    ' ~ task ~ ': too few viewers to score.') %}
        {% endfor %}
    {% endfor %}
    {% for error in errors %}
        {% do trailcast.say('    Probabilities: expected viewers were off by {:.0%}.'.format(error.score)) %}
    {% endfor %}
{% endmacro %}
