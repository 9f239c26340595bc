{#
    For each row of `starts` (candidate_id, viewed_micros, the stream's columns) and each horizon: how many rows of
    `views` in that stream fall in (t, t + length], and how many of those have a label.
    Both ends of each span are sorted in among the views, so a count is the difference of two running sums.
    One sum holds both counts: each view adds 1, and a labelled one 2^26 more. A data test holds users to that.
#}
{% macro future_sizes(views, starts, horizons, stream) -%}
    {%- set columns = stream | join(', ') -%}
    with ends as (
        select horizon_id, length_micros from {{ horizons }}
        union all
        select 0 as horizon_id, 0 as length_micros
    ),

    timeline as (
        select
            {{ columns }},
            2 * viewed_micros as moment,
            cast(null as integer) as candidate_id,
            cast(null as integer) as horizon_id,
            cast(case when label_id is null then 1 else 67108865 end as double) as tally
        from {{ views }}
        union all
        -- The odd moment sorts an end after the views at its instant.
        select {{ columns }}, 2 * (viewed_micros + length_micros) + 1, candidate_id, horizon_id, 0
        from {{ starts }}
        cross join ends
    ),

    running as (
        select
            {{ columns }},
            candidate_id,
            horizon_id,
            cast(sum(tally) over (partition by {{ columns }} order by moment rows unbounded preceding) as bigint)
                as tally
        from timeline
        qualify candidate_id is not null
    )

    select
        at_end.candidate_id,
        at_end.horizon_id,
        (at_end.tally - at_start.tally) & 67108863 as views,
        {{ trailcast.shift_right('(at_end.tally - at_start.tally)', 26) }} as labelled_views
    from running as at_end
    inner join running as at_start
        on at_end.candidate_id = at_start.candidate_id
        {%- for column in stream %} and at_end.{{ column }} = at_start.{{ column }}{% endfor %}
    where at_end.horizon_id > 0 and at_start.horizon_id = 0
{%- endmacro %}
