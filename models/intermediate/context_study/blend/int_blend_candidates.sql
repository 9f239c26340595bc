-- One row per context trail and label in the top ten of a source or of popularity, with its share in each of them.
{%- set sources = source_names() %}
{%- set unseen_views = 10 %}

with predictions as (
    select
        predictions.*,
        sources.source,
        -- A larger total keeps a handful of views from looking like a settled taste. The trail's own are always few.
        {{ list_total('predictions.counts') }}
        + case when sources.source in ('none', 'interaction') then 0 else {{ unseen_views }} end as total
    from {{ ref('int_source_predictions') }} as predictions
    inner join {{ ref('int_sources') }} as sources on predictions.model_id = sources.model_id
    where predictions.cut_depth = {{ full_depth() }} and {{ in_slice('predictions.trail_id') }}
),

side_by_side as (
    select
        trail_id,
        {%- for source in sources %}
            any_value(label_ids) filter (where source = '{{ source }}') as {{ source }}_labels,
            any_value(counts) filter (where source = '{{ source }}') as {{ source }}_counts,
            any_value(total) filter (where source = '{{ source }}') as {{ source }}_total,
        {%- endfor %}
        flatten(array_agg({{ list_head('label_ids', 10) }})) as top_ids
    from predictions
    group by trail_id
),

most_popular as (
    select array_agg(label_id) as top_ids from {{ ref('int_blend_popularity') }}
    where rank <= 10
),

candidate_lists as (
    select
        side_by_side.*,
        array_distinct(concat(side_by_side.top_ids, most_popular.top_ids)) as candidate_ids
    from side_by_side
    cross join most_popular
),

candidates as (
    {{ list_rows('candidate_lists', ['*'], {'label_id': 'candidate_ids'}) }}
),

-- Looking the candidates up in each list spares a row for every label of every list.
shares as (
    select
        trail_id,
        {%- for source in sources %}
            coalesce(
                {{ list_item(source ~ '_counts', list_place(source ~ '_labels', 'label_id')) }} / {{ source }}_total, 0
            ) as {{ source }}_share,
        {%- endfor %}
        label_id
    from candidates
)

select
    shares.*,
    coalesce(popularity.share, 0) as popular_share
from shares
left join {{ ref('int_blend_popularity') }} as popularity on shares.label_id = popularity.label_id
