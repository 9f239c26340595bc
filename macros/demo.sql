{# Building blocks of the synthetic demo. #}

{% macro is_demo() %}
    {{ return(not trailcast.setting('data_dir') and not trailcast.setting('inputs')) }}
{% endmacro %}

{% macro demo_models() %}
    {{ return([
        'demo_subjects', 'demo_pages', 'demo_regular_sessions', 'demo_light_sessions', 'demo_sessions', 'demo_browsing',
        'demo_page_views', 'demo_directory', 'demo_search_clicks', 'demo_links',
    ]) }}
{% endmacro %}

{# A repeatable draw from [0, 1), fixed by its purpose and keys: the first four decimal digits of their hash. #}
{% macro demo_draw(purpose, keys) -%}
    (cast(left(translate(md5(concat_ws('|', '{{ purpose }}', {{ keys }})), 'abcdef', ''), 4) as double) / 10000)
{%- endmacro %}

{# A whole number from 0 to choices - 1. A skewed pick favours the low numbers. #}
{% macro demo_pick(purpose, keys, choices, skewed=false) -%}
    cast(floor(
        {{ choices }} * {{ trailcast.demo_draw(purpose, keys) }}
        {%- if skewed %} * {{ trailcast.demo_draw(purpose ~ ' skew', keys) }}{% endif %}
    ) as integer)
{%- endmacro %}

{# How many of each there are. `subjects` is the number of rows listed in demo_subjects. #}
{% macro demo_size(of) %}
    {{ return({
        'regular_users': 150, 'light_users': 3200,
        'days': 42, 'subjects': 48, 'sites_per_subject': 8, 'pages_per_site': 12,
    }[of]) }}
{% endmacro %}

{# Monday 3 March 2025. #}
{% macro demo_start_micros() %}{{ return(1740960000000000) }}{% endmacro %}

{# One of the user's six lasting interests, the first most often. #}
{% macro demo_favourite(user, occasion) -%}
    {%- set which = trailcast.demo_pick('which favourite', occasion, 6, skewed=true) -%}
    {{ trailcast.demo_pick('favourite', user ~ ', ' ~ which, trailcast.demo_size('subjects')) }}
{%- endmacro %}

{# A subject by its appeal to everyone. The stride spreads the popular ones over the topics. #}
{% macro demo_popular(occasion) -%}
    {%- set subjects = trailcast.demo_size('subjects') -%}
    (29 + 11 * {{ trailcast.demo_pick('popular', occasion, subjects, skewed=true) }}) % {{ subjects }}
{%- endmacro %}
