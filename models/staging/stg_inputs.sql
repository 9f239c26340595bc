-- One row per input: whether it is there, and where it came from.
{{ config(materialized='table') }}

with given as (
    {%- for name in input_names() %}
        {%- set about = describe_input(name) %}
        select
            '{{ name }}' as input_name,
            {{ about.is_given | lower }} as is_given,
            {{ (input_spec(name).is_off is sameas true) | lower }} as is_off,
            {{ text_literal(about.location) }} as location,
            {{ text_literal(about.format) }} as format,
            {{ text_literal(about.layout) }} as layout,
            {{ about.files }} as files,
            {{ about.files_passed_over }} as files_passed_over,
            {{ text_literal(about.columns_read) }} as columns_read,
            {{ text_literal(about.columns_unread) }} as columns_unread
        {{ 'union all' if not loop.last }}
    {%- endfor %}
),

referrers as (
    select
        count(*) - count(engine) as linking_pages,
        count(query) as results_pages
    from {{ ref('stg_referrers') }}
),

judged as (
    select
        given.*,
        not given.is_given and not given.is_off and (
            (given.input_name = 'links' and referrers.linking_pages > 0)
            or (given.input_name = 'search_clicks' and referrers.results_pages > 0)
        ) as is_derived
    from given
    cross join referrers
)

select
    input_name,
    is_given or is_derived as is_present,
    {{ is_demo() | lower }} as is_synthetic,
    is_derived,
    case when is_derived then 'referrers in page_views' else location end as location,
    format,
    layout,
    files,
    files_passed_over,
    columns_read,
    columns_unread
from judged
