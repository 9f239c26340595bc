{# The closing lines on recommendations and related items. #}
{% macro say_recommendations(built) %}
    {% set scores = "select * from model where measure = 'ndcg_at_10' order by horizon_hours, score desc, model" %}
    {% for _, rows in trailcast.rows_if_built(built, 'recommendation_scores', scores) | groupby('horizon_hours') %}
        {% do trailcast.say_against_rivals('Recommendations, ' ~ rows[0].horizon ~ ' horizon', rows) %}
    {% endfor %}
    {% set scores = "select * from model where measure = 'ndcg_at_10' order by score desc, model" %}
    {% set related = trailcast.rows_if_built(built, 'related_item_scores', scores) %}
    {% do trailcast.say_against_rivals('Related items', related) %}
    {% set items = 'select count(*) as offered from model where cut_id = 0' %}
    {% for all in trailcast.rows_if_built(built, 'int_item_places', items) if not all.offered %}
        {% do trailcast.say(
            'Recommendations: none. An item must be available in the catalog or, without one, have min_host_visitors.'
        ) %}
    {% endfor %}
{% endmacro %}

{# `rows` holds each model's score, the highest first. #}
{% macro say_against_rivals(task, rows) %}
    {% for blend in rows if blend.model == 'blend' %}
        {% set rival = rows | rejectattr('model', '==', 'blend') | first %}
        {% do trailcast.say('{}: ndcg_at_10 {:.3f}, {} {} at {:.3f}.'.format(
            task, blend.score, 'BEHIND' if rival.score > blend.score else 'against', rival.model, rival.score
        )) %}
    {% endfor %}
{% endmacro %}
