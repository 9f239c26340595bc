{#
    Stops a build that would give empty marts, and names the first input at fault. A sound build pays only for
    finding the catalog, and for look-ups that end at the first row they find.
#}
{% macro stop_on_no_labels(page_labels) %}
    {% if trailcast.is_demo() or invocation_args_dict.get('empty') or invocation_args_dict.get('sample') %}
        {{ return('') }}
    {% endif %}
    {% set entries, urls = trailcast.relation_of('int_directory_entries'), trailcast.relation_of('int_urls') %}
    {% set is_listed = trailcast.has_rows(entries ~ " where set_aside_reason is null and origin = 'directory'") %}
    {% set labels = page_labels ~ ' as labels' %}

    {# Each log that results are made from, and its labelled pages. #}
    {% set logs = {'page_views': labels ~ ' where is_viewed'} %}
    {% if trailcast.setting('topic_events') == 'search_clicks' %}
        {% set logs = dict(logs if trailcast.find_input('page_views').parts else {}, search_clicks=(
            trailcast.relation_of('stg_search_clicks') ~ ' as clicks inner join ' ~ urls ~ ' as urls on'
            ~ ' clicks.url = urls.url inner join ' ~ labels ~ ' on urls.page_id = labels.page_id'
            ~ ' where clicks.set_aside_reason is null'
        )) %}
    {% endif %}
    {% set unlabelled = [] %}
    {% for name, pages in logs.items() if not trailcast.has_rows(pages ~ ' and labels.usable_label_id is not null') %}
        {% if not trailcast.has_rows(pages) %}
            {% do trailcast.stop_on_nothing_kept(name, trailcast.log_reasons(name), 'names a public web page') %}
        {% endif %}
        {% do unlabelled.append(name) %}
    {% endfor %}

    {% if not is_listed and trailcast.find_input('directory').location %}
        {% set reasons %}
            select set_aside_reason as reason from {{ entries }} where origin = 'directory'
            union all
            select set_aside_reason from {{ trailcast.relation_of('stg_directory') }} where set_aside_reason is not null
        {% endset %}
        {% do trailcast.stop_on_nothing_kept('directory', reasons, 'gives a public web page a label') %}
    {% endif %}
    {% if trailcast.find_input('catalog').location %}
        {% set reasons = trailcast.log_reasons('catalog', 'null') %}
        {% if not trailcast.has_rows('(' ~ reasons ~ ') as given where reason is null') %}
            {% do trailcast.stop_on_nothing_kept('catalog', reasons, 'names a public web page') %}
        {% endif %}
    {% endif %}

    {# With no source of labels, a build is asked only for the sites to label. A first trial on a few rows may go on. #}
    {% if unlabelled and not is_listed and trailcast.setting('path_label_depth') %}
        {% set cause = 'no folder of its paths has min_host_visitors visitors, so every result '
            ~ '{} empty. Give a directory or, for the log of a few people, lower min_host_visitors.' %}
        {% if trailcast.has_interests() %}
            {% do trailcast.stop_input(unlabelled[0], cause.format('would be')) %}
        {% endif %}
        {% do trailcast.say('Input ' ~ unlabelled[0] ~ ': ' ~ cause.format('will be')) %}
    {% elif unlabelled and is_listed %}
        {% do trailcast.stop_input(unlabelled[0], 'none of its pages gets a usable label, so every result would be'
            ~ " empty. Check that the directory lists the log's sites. A log of one site needs its sections listed,"
            ~ ' or path_label_depth.'
            ~ ' With inputs.directory: false and no path labels, a build lists the sites to label.') %}
    {% elif unlabelled and (not trailcast.input_spec('directory').is_off or trailcast.has_interests()) %}
        {# The log's own labels were to do instead. #}
        {% do trailcast.stop_on_missing_input('directory', none) %}
    {% endif %}
{% endmacro %}

{% macro log_reasons(name, otherwise="'no click'") %}
    select coalesce(staged.set_aside_reason, urls.set_aside_reason, {{ otherwise }}) as reason
    from {{ trailcast.relation_of('stg_' ~ name) }} as staged
    left join {{ trailcast.relation_of('int_urls') }} as urls on staged.url = urls.url
{% endmacro %}

{# `reasons` is a query with the reason for which each of the input's rows was set aside. #}
{% macro stop_on_nothing_kept(name, reasons, lack) %}
    {% set counts = [] %}
    {% set counted = 'select reason, count(*) from (' ~ reasons ~ ') as given group by 1 order by 2 desc, 1' %}
    {% for reason, count in run_query(counted) %}
        {% do counts.append(reason ~ ' (' ~ count ~ ')') %}
    {% endfor %}
    {% set location = trailcast.find_input(name).location or 'it' %}
    {% if not counts %}
        {% do trailcast.stop_input(name, location ~ ' has no rows. Export it again.') %}
    {% endif %}
    {% do trailcast.stop_input(name, 'no row of ' ~ location ~ ' ' ~ lack ~ '. All are set aside: '
        ~ counts | join(', ') ~ '. Check that it is the right export, and check inputs.' ~ name ~ '.columns'
        ~ (': ids in place of URLs are named as item_id.' if 'not a public host' in counts | join else '.')) %}
{% endmacro %}
