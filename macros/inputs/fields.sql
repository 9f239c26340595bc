{# Each input's fields: their kind, and the column names they go by, best first. #}
{% macro input_fields(name) %}
    {% set user = [
        'user_id', 'panelist_id', 'user', 'uid', 'visitor_id', 'person_id', 'participant_id', 'respondent_id',
        'anon_id', 'anonymous_id', 'user_pseudo_id', 'client_id', 'cookie_id', 'caseid', 'pseudonym', 'panelist',
        'visitor', 'username'
    ] %}
    {% set time = [
        'timestamp', 'timestamp_utc', 'start_time_utc', 'used_at', 'visited_at', 'visit_time', 'event_time',
        'event_timestamp', 'date_time', 'ts', 'time', 'start_time', 'created_at', 'date'
    ] %}
    {% set url = [
        'url', 'page_url', 'page_url_anonymized', 'page_location', 'full_url', 'uri', 'href', 'page', 'link',
        'page_path', 'path'
    ] %}
    {% set site = ['host', 'hostname', 'domain', 'page_domain', 'site', 'website'] %}
    {% set on_searches = trailcast.setting('topic_events') == 'search_clicks' %}
    {{ return({
        'page_views': {
            'user_id': {'kind': 'text', 'required': true, 'names': user},
            'viewed_at': {'kind': 'time', 'required': true, 'names': ['viewed_at'] + time},
            'url': {'kind': 'url', 'required': true, 'names': url + site},
            'window_id': {'kind': 'text', 'names': ['window_id', 'window', 'tab_id', 'tab']},
            'sequence': {'kind': 'integer', 'names': ['sequence', 'seq', 'sequence_number']},
            'referrer_url': {'kind': 'text', 'names': [
                'referrer_url', 'referrer', 'referer', 'referer_url', 'page_referrer', 'http_referer', 'http_referrer'
            ]},
        },
        'directory': {
            'url': {'kind': 'url', 'required': true, 'names': url + site + ['prefix']},
            'category': {'kind': 'text', 'required': true, 'names': [
                'category', 'category_path', 'topic', 'label', 'section', 'category_name'
            ]},
        },
        'search_clicks': {
            'query': {'kind': 'text', 'required': true, 'names': [
                'query', 'search_query', 'query_text', 'search_term', 'search_terms', 'keyword', 'keywords', 'q'
            ]},
            'url': {'kind': 'url', 'required': true, 'names': [
                'url', 'click_url', 'clicked_url', 'result_url', 'landing_page'
            ] + url[1:] + site},
            'user_id': {'kind': 'text', 'required': on_searches, 'names': user},
            'clicked_at': {'kind': 'time', 'required': on_searches, 'names': [
                'clicked_at', 'click_time', 'query_time', 'searched_at'
            ] + time},
        },
        'links': {
            'source_url': {'kind': 'text', 'required': true, 'names': [
                'source_url', 'source', 'from_url', 'from', 'src', 'source_page', 'url_from'
            ]},
            'target_url': {'kind': 'text', 'required': true, 'names': [
                'target_url', 'target', 'to_url', 'to', 'destination_url', 'destination', 'dst', 'target_page', 'url_to'
            ]},
        },
        'catalog': {
            'url': {'kind': 'url', 'required': true, 'names': url + ['permalink', 'canonical_url', 'loc'] + site},
            'published_at': {'kind': 'time', 'names': [
                'published_at', 'published', 'published_date', 'publish_date', 'publication_date', 'date_published',
                'pub_date', 'post_date', 'created_at', 'date'
            ]},
            'is_available': {'kind': 'text', 'names': ['is_available', 'available', 'availability', 'in_stock']},
            'title': {'kind': 'text', 'names': ['title', 'headline', 'post_title', 'product_name', 'name']},
        },
    }[name]) }}
{% endmacro %}

{# Column names match whatever their case, spaces and punctuation: `User ID` is `user_id`. #}
{% macro column_key(name) %}{{ return(modules.re.sub('[\\W_]', '', name | string | lower)) }}{% endmacro %}

{# The first of `names` among the columns, each a {name, sql, type}; else none. #}
{% macro pick_column(columns, names) %}
    {% set by_key = {} %}
    {% for column in columns %}
        {% do by_key.setdefault(trailcast.column_key(column.name), column) %}
    {% endfor %}
    {% for name in names %}
        {% set found = columns | selectattr('name', 'eq', name) | first or by_key.get(trailcast.column_key(name)) %}
        {% if found %}
            {{ return(found) }}
        {% endif %}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}

{# Reasons for rows that are sound but not wanted. They do not count towards the share that stops a build. #}
{% macro unwanted_reasons() %}
    {{ return(['not a page view', 'no cookie', 'placeholder user', 'no click', 'query withheld']) }}
{% endmacro %}

{# Well above what browsers and search engines accept. A longer URL is set aside before any pattern sees it. #}
{% macro max_url_bytes() %}{{ return(65536) }}{% endmacro %}

{% macro is_too_long(url) -%}
    {{ adapter.dispatch('byte_length', 'trailcast')(url) }} > {{ trailcast.max_url_bytes() }}
{%- endmacro %}
{% macro default__byte_length(text) %}strlen({{ text }}){% endmacro %}

{% macro is_blank(text) %}{{ trailcast.matches(text, '^' ~ trailcast.white_space() ~ '*\\z') }}{% endmacro %}
