{#
    Stops when over 5% of an input and over 20 rows, or all of it, are unreadable. It runs once the table of distinct
    URLs, `urls`, is built: that table's count of readable page views then spares a sound log another scan.
#}
{% macro stop_on_unreadable_rows(urls) %}
    {% if execute %}{% do trailcast.stop_on_skipped_window() %}{% endif %}
    {% for name in trailcast.input_names() if execute and not trailcast.is_demo() %}
        {% set staged = trailcast.relation_of('stg_' ~ name) %}
        {% set share = trailcast.input_spec(name).get('max_unreadable_share', 0.05) %}
        {% set is_sound = namespace(value=false) %}
        {% if name == 'page_views' %}
            {% set sizes = run_query(
                'select (select count(*) from ' ~ staged ~ '), coalesce(sum(view_rows), 0), '
                ~ "coalesce(sum(case when set_aside_reason = 'path with no host' then view_rows end), 0) from " ~ urls
            )[0] | map('int') | list %}
            {% set is_sound.value = sizes[1] > 0 and sizes[0] - sizes[1] <= share * sizes[0] %}
            {% if 2 * sizes[2] > sizes[1] %}
                {% do trailcast.say('Most page views are bare paths, which are set aside. Set the var default_host.') %}
            {% endif %}
        {% endif %}
        {% if not is_sound.value %}
            {% do trailcast.judge_unreadable_rows(name, staged, share) %}
        {% endif %}
    {% endfor %}
{% endmacro %}

{% macro judge_unreadable_rows(name, staged, share) %}
    {# An input is judged whole: rows outside the log's window were readable. #}
    {% set outside = trailcast.window_reasons() %}
    {% set not_judged = trailcast.unwanted_reasons() + outside + ['duplicate'] %}
    {% set is_unreadable = 'set_aside_reason not in ' ~ trailcast.text_list(not_judged) %}
    {% set unreadable, kept, outside_window = run_query(
        'select count(case when ' ~ is_unreadable ~ ' then 1 end), count(*) - count(set_aside_reason), '
        ~ 'count(case when set_aside_reason in ' ~ trailcast.text_list(outside) ~ ' then 1 end) from ' ~ staged
    )[0] | map('int') %}
    {% if name == 'page_views' and outside_window and not kept %}
        {% do trailcast.stop_input(name, 'all ' ~ outside_window ~ ' readable rows are ' ~ outside | join(' or ')
            ~ '. Move as_of, or raise lookback_days.') %}
    {% endif %}
    {% set readable = kept + outside_window %}
    {% set wanted = unreadable + readable %}
    {% if unreadable > share * wanted and (unreadable > 20 or not readable) %}
        {% set shown = [] %}
        {% for field, rule in trailcast.input_source(name).fields.items() if rule.required %}
            {% do shown.append("coalesce(cast(" ~ field ~ " as string), '')") %}
        {% endfor %}
        {% set examples %}
            select
                set_aside_reason,
                count(*) as row_count,
                min(concat(
                    coalesce(source_file, 'the table'), chr(10),
                    left(coalesce(unread_text, concat_ws(', ', {{ shown | join(', ') }})), 200)
                )) as example
            from {{ staged }}
            where {{ is_unreadable }}
            group by set_aside_reason
            order by row_count desc, set_aside_reason
        {% endset %}
        {% set lines = [] %}
        {% for reason, count, example in run_query(examples) %}
            {% set place, line, text = modules.re.match('(?s)(.*?)\n(line \\d+: |)(.*)', example).groups() %}
            {% do lines.append(
                '\n  ' ~ reason ~ ' (' ~ count ~ '), such as ' ~ place ~ ': ' ~ line ~ trailcast.masked(text)
            ) %}
        {% endfor %}
        {% do trailcast.stop_input(name, unreadable ~ ' of ' ~ wanted ~ ' rows are unreadable. Mend them, check inputs.'
            ~ name ~ '.columns, or raise inputs.' ~ name ~ '.max_unreadable_share.'
            ~ ' The examples show each letter as x and each digit as 9.' ~ lines | join) %}
    {% endif %}
{% endmacro %}
