{#
    What each var may hold. A new var needs a line here, a default in dbt_project.yml and a row in docs/vars.md.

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
    {% set label_method = {'is': 'choice', 'of': ['exact', 'prefix', 'site_vote', 'parent_domain']} %}
    {{ return({
        'data_dir': {'is': 'text', 'optional': true},
        'inputs': {'is': 'mapping', 'optional': true},
        'default_host': {'is': 'text', 'optional': true},
        'timezone': {'is': 'text', 'optional': true},
        'as_of': {'is': 'instant', 'optional': true},
        'lookback_days': {'is': 'number', 'above': 0, 'max': 36500, 'optional': true},

        'excluded_top_categories': {'is': 'list', 'each': {'is': 'text'}, 'optional': true},
        'path_label_depth': {'is': 'whole', 'min': 0, 'max': 32},
        'label_methods': {'is': 'list', 'each': label_method},
        'site_vote_min_pages': {'is': 'whole', 'min': 1},
        'extra_tracking_parameters': {'is': 'list', 'each': {'is': 'text'}},
        'extra_uninformative_sites': {'is': 'list', 'each': {'is': 'text'}},

        'preset': {'is': 'choice', 'of': ['paper', 'light']},
        'history_end': {'is': 'instant', 'optional': true},
        'current_end': {'is': 'instant', 'optional': true},
        'outlier_share': {'is': 'number', 'min': 0, 'below': 1},
        'outlier_min_daily_views': {'is': 'whole', 'min': 0},
        'min_history_views': {'is': 'whole', 'min': 0},
        'trail_timeout_minutes': {'is': 'number', 'above': 0},

        'interaction_pages': {'is': 'whole', 'min': 1},
        'horizons': {'is': 'mapping', 'each': horizon, 'filled': true},
        'future_scope': {'is': 'choice', 'of': ['all_views', 'later_trails']},
        'min_labelled_share': {'is': 'number', 'min': 0, 'max': 1},
        'folds': {'is': 'whole', 'min': 1},
        'seed': {'is': 'whole'},

        'context_unit': {'is': 'choice', 'of': ['page', 'site']},
        'max_pages_per_query': {'is': 'whole', 'min': 1},
        'max_labels': {'is': 'whole', 'min': 1, 'max': 100000},
        'min_label_count': {'is': 'whole', 'min': 0},
        'min_combination_coverage': {'is': 'number', 'min': 0, 'max': 1},

        'topic_events': {'is': 'choice', 'of': ['page_views', 'search_clicks']},
        'topic_depth': {'is': 'whole', 'min': 1},
        'topic_start': {'is': 'instant', 'optional': true},
        'topic_period_days': {'is': 'number', 'above': 0, 'max': 3650},
        'topic_periods': {'is': 'whole', 'min': 1},
        'min_topic_actions': {'is': 'whole', 'min': 0},
        'short_gap_minutes': {'is': 'number', 'min': 0},
        'smoothing': {'is': 'number', 'above': 0, 'max': 1},
        'topic_user_prior': {'is': 'number', 'above': 0},
        'topic_group_prior': {'is': 'number', 'above': 0},
        'max_next_topics': {'is': 'whole', 'min': 1},
        'search_session_minutes': {'is': 'number', 'min': 0},

        'min_host_visitors': {'is': 'whole', 'min': 1},
        'include_sensitive_labels': {'is': 'boolean'},
        'allowed_labels': {'is': 'list', 'each': {'is': 'text'}},
        'extra_withheld_labels': {'is': 'list', 'each': {'is': 'text'}},
        'allowed_sites': {'is': 'list', 'each': {'is': 'text'}},

        'min_probability': {'is': 'number', 'above': 0, 'max': 1},

        'min_slices': {'is': 'whole', 'min': 1, 'max': 1000},

        'analysis_user': {'is': 'text', 'optional': true, 'personal': true},
        'analysis_url': {'is': 'text', 'optional': true, 'personal': true},
        'analysis_category': {'is': 'text', 'optional': true},
        'analysis_horizon': {'is': 'text', 'optional': true},
    }) }}
{% endmacro %}
