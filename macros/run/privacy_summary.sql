{# The closing lines on what per-user marts leave out. They give counts, and name nothing from the log. #}
{% macro say_withheld(built) %}
    {% set counts %}
        select
            count(*) as labels,
            (
                select count(*) from {{ trailcast.relation_of('int_withheld_hosts') }} as withheld
                inner join {{ trailcast.relation_of('int_hosts') }} as hosts on withheld.host_id = hosts.host_id
                where hosts.view_rows > 0
            ) as sites
        from model
    {% endset %}
    {% set has_hosts = 'model.trailcast.int_withheld_hosts' in built %}
    {% for withheld in (trailcast.rows_if_built(built, 'withheld_labels', counts) if has_hosts else []) %}
        {% do trailcast.say('Withheld from per-user marts: {} of the viewed labels and {} of the viewed sites.{}'.format(
            trailcast.with_commas(withheld.labels), trailcast.with_commas(withheld.sites),
            ' See withheld_labels, and the vars allowed_labels and allowed_sites.'
            if withheld.labels or withheld.sites else ''
        )) %}
    {% endfor %}
    {# A misspelt entry would silently withhold nothing. #}
    {% for name in ['allowed_labels', 'extra_withheld_labels'] if trailcast.setting(name) %}
        {% set unknown %}
            select entries.category from ({{ trailcast.text_rows(trailcast.setting(name), 'category') }}) as entries
            where {{ trailcast.lower_text(trailcast.label_of('entries.category')) }} not in (select label_key from model)
            order by entries.category
        {% endset %}
        {% for entry in trailcast.rows_if_built(built, 'int_labels', unknown) %}
            {% do trailcast.say("  {} has '{}', which is no label here.".format(name, entry.category)) %}
        {% endfor %}
    {% endfor %}
{% endmacro %}
