{#
    For each row of `starts` (candidate_id, viewed_micros, the stream's columns) and each horizon: how many rows of
    `views` in that stream fall in (t, t + length], and how many of those have a label.
    Both ends of each span are sorted in among the views, so a count is the difference of two running counts.
#}
{% macro future_sizes(views, starts, horizons, stream) -%}
    {%- set columns = stream | join(', ') -%}
    with ends as (
        select horizon_id, length_micros from {{ horizons }}
        union all
        -- Where every future starts.
        select null as horizon_id, 0 as length_micros
    ),

    timeline as (
        select
            {{ columns }},
            2 * viewed_micros as moment,
            cast(null as integer) as candidate_id,
            cast(null as integer) as horizon_id,
            cast(label_id is not null as double) as labelled_views
        from {{ views }}
        union all
        -- The odd moment sorts an end after the views at its instant.
        select {{ columns }}, 2 * (viewed_micros + length_micros) + 1, candidate_id, horizon_id, 0
        from {{ starts }}
        cross join ends
    ),

    -- Doubles count exactly here, and DuckDB sums them fastest.
    placed_ends as (
        select
            {{ columns }},
            candidate_id,
            horizon_id,
            row_number() over so_far as place,
            cast(sum(labelled_views) over so_far as bigint) as labelled_views
        from timeline
        window so_far as (partition by {{ columns }} order by moment rows unbounded preceding)
        qualify candidate_id is not null
    ),

    -- What lies before an end is either another end or a view.
    running as (
        select
            *,
            place - row_number() over (partition by {{ columns }} order by place) as views
        from placed_ends
    )

    select
        at_end.candidate_id,
        at_end.horizon_id,
        at_end.views - at_start.views as views,
        at_end.labelled_views - at_start.labelled_views as labelled_views
    from running as at_end
    inner join running as at_start
        on at_end.candidate_id = at_start.candidate_id
        {%- for column in stream %} and at_end.{{ column }} = at_start.{{ column }}{% endfor %}
    where at_end.horizon_id is not null and at_start.horizon_id is null
{%- endmacro %}
