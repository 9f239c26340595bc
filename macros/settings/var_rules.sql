{#
    Every var: its default, and what it may hold. docs/vars.md explains each.

    default   with none, it is the preset's value, or null
    is        whole, number, text, choice, boolean, instant, list, mapping (any) or record (named `fields`)
    min, max  inclusive bounds; `above` and `below` are exclusive
    of        the choices
    each      the rule for a list's items or a mapping's values
    filled    a list or mapping must not be empty
    optional  null is allowed
    personal  it quotes the log, so run_info, which is published, does not show it
#}
{% macro var_rules() %}
    {% set horizon = {'is': 'record', 'fields': {
        'hours': {'is': 'number', 'above': 0, 'max': 87600},
        'min_views': {'is': 'whole', 'min': 0},
    }} %}
    {% set label_methods = ['exact', 'prefix', 'site_vote', 'parent_domain'] %}
    {{ return({
        'data_dir': {'is': 'text', 'optional': true},
        'inputs': {'default': {}, 'is': 'mapping', 'optional': true},
        'default_host': {'is': 'text', 'optional': true},
        'timezone': {'default': 'UTC', 'is': 'text', 'optional': true},
        'as_of': {'is': 'instant', 'optional': true},
        'lookback_days': {'is': 'number', 'above': 0, 'max': 36500, 'optional': true},

        'excluded_top_categories': {'is': 'list', 'each': {'is': 'text'}, 'optional': true},
        'path_label_depth': {'default': 0, 'is': 'whole', 'min': 0, 'max': 32},
        'label_methods': {'default': label_methods, 'is': 'list', 'each': {'is': 'choice', 'of': label_methods}},
        'site_vote_min_pages': {'default': 3, 'is': 'whole', 'min': 1},
        'extra_tracking_parameters': {'default': [], 'is': 'list', 'each': {'is': 'text'}},
        'extra_uninformative_sites': {'default': [], 'is': 'list', 'each': {'is': 'text'}},

        'preset': {'default': 'paper', 'is': 'choice', 'of': ['paper', 'light']},
        'history_end': {'is': 'instant', 'optional': true},
        'current_end': {'is': 'instant', 'optional': true},
        'outlier_share': {'default': 0.01, 'is': 'number', 'min': 0, 'below': 1},
        'outlier_min_daily_views': {'is': 'whole', 'min': 0},
        'min_history_views': {'is': 'whole', 'min': 0},
        'trail_timeout_minutes': {'default': 30, 'is': 'number', 'above': 0},

        'interaction_pages': {'is': 'whole', 'min': 1},
        'horizons': {'is': 'mapping', 'each': horizon, 'filled': true},
        'max_study_hours': {'is': 'number', 'above': 0, 'optional': true},
        'future_scope': {'default': 'all_views', 'is': 'choice', 'of': ['all_views', 'later_trails']},
        'min_labelled_share': {'default': 0.5, 'is': 'number', 'min': 0, 'max': 1},
        'folds': {'default': 10, 'is': 'whole', 'min': 1},
        'seed': {'default': 0, 'is': 'whole'},

        'context_unit': {'default': 'page', 'is': 'choice', 'of': ['page', 'site']},
        'max_pages_per_query': {'default': 1000, 'is': 'whole', 'min': 1},
        'max_labels': {'default': 100, 'is': 'whole', 'min': 1, 'max': 100000},
        'min_label_count': {'is': 'whole', 'min': 0},
        'min_combination_coverage': {'default': 0.05, 'is': 'number', 'min': 0, 'max': 1},

        'topic_events': {'default': 'page_views', 'is': 'choice', 'of': ['page_views', 'search_clicks']},
        'topic_depth': {'default': 1, 'is': 'whole', 'min': 1},
        'topic_start': {'is': 'instant', 'optional': true},
        'topic_period_days': {'default': 7, 'is': 'number', 'above': 0, 'max': 3650},
        'topic_periods': {'default': 5, 'is': 'whole', 'min': 1},
        'min_topic_actions': {'is': 'whole', 'min': 0},
        'short_gap_minutes': {'default': 5, 'is': 'number', 'min': 0},
        'smoothing': {'default': 0.1, 'is': 'number', 'above': 0, 'max': 1},
        'topic_user_prior': {'default': 100, 'is': 'number', 'above': 0},
        'topic_group_prior': {'default': 500, 'is': 'number', 'above': 0},
        'max_next_topics': {'default': 20, 'is': 'whole', 'min': 1},
        'search_session_minutes': {'default': 15, 'is': 'number', 'min': 0},

        'min_host_visitors': {'default': 5, 'is': 'whole', 'min': 1},
        'include_sensitive_labels': {'default': false, 'is': 'boolean'},
        'allowed_labels': {'default': [], 'is': 'list', 'each': {'is': 'text'}},
        'extra_withheld_labels': {'default': [], 'is': 'list', 'each': {'is': 'text'}},
        'allowed_sites': {'default': [], 'is': 'list', 'each': {'is': 'text'}},

        'min_probability': {'default': 0.01, 'is': 'number', 'above': 0, 'max': 1},

        'min_slices': {'default': 1, 'is': 'whole', 'min': 1, 'max': 1000},

        'analysis_user': {'is': 'text', 'optional': true, 'personal': true},
        'analysis_url': {'is': 'text', 'optional': true, 'personal': true},
        'analysis_category': {'is': 'text', 'optional': true},
        'analysis_horizon': {'is': 'text', 'optional': true},
    }) }}
{% endmacro %}

{# The thresholds that `preset` sets together. #}
{% macro presets() %}
    {{ return({
        'paper': {
            'outlier_min_daily_views': 0, 'min_history_views': 100, 'interaction_pages': 5, 'min_label_count': 5,
            'min_topic_actions': 100,
            'horizons': {
                'short': {'hours': 1, 'min_views': 10},
                'medium': {'hours': 24, 'min_views': 20},
                'long': {'hours': 168, 'min_views': 50},
            },
        },
        'light': {
            'outlier_min_daily_views': 200, 'min_history_views': 0, 'interaction_pages': 1, 'min_label_count': 2,
            'min_topic_actions': 1,
            'horizons': {
                'short': {'hours': 1, 'min_views': 1},
                'medium': {'hours': 24, 'min_views': 1},
                'long': {'hours': 168, 'min_views': 1},
            },
        },
    }) }}
{% endmacro %}
