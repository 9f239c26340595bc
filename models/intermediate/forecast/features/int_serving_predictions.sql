-- One row per serving anchor and source that covers it: the study's six sources, with the whole log as history.
{{ config(materialized='table') }}

{%- set unit = setting('context_unit') %}

with serving_anchors as (
    select * from {{ ref('int_forecast_anchors') }}
    where is_serving
),

serving_cutoff as (
    select cutoff_micros from {{ ref('int_forecast_cutoffs') }}
    where is_serving
),

-- Everyone has a history of their own, but only those who would be study users lend theirs to others.
own_history as (
    {{ user_label_counts(ref('int_views')) }}
),

peer_views as (
    select
        views.user_key,
        views.page_id
    from {{ ref('int_views') }} as views
    inner join {{ ref('int_users') }} as users on views.user_key = users.user_key
    where not users.is_outlier and users.views >= {{ setting('min_history_views') }}
),

peers as (
    {{ unit_viewers('serving_anchors', 'peer_views', unit) }}
)

{%- for source, predictions in {
    'none': terminal_predictions('serving_anchors', none),
    'interaction': interaction_predictions('serving_anchors', none),
    'task': task_predictions('serving_anchors', 'serving_cutoff', unit, none),
    'collection': collection_predictions('serving_anchors', 'serving_cutoff', unit, none),
    'social': social_predictions('serving_anchors', 'peers', 'own_history', unit, none),
    'historic': historic_predictions('serving_anchors', 'own_history', none),
}.items() %}

    {{ 'union all' if not loop.first }}
    select
        trail_id,
        '{{ source }}' as source,
        label_ids,
        counts
    from ({{ predictions }}) as {{ source }}_predictions
{%- endfor %}
