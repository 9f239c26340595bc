-- One row per rival of the trail blend, horizon and measure: what the t-test needs to know of the users' differences.
{{ config(materialized='table') }}

with blend as (
    select scores.*
    from {{ ref('int_blend_user_scores') }} as scores
    inner join {{ ref('int_blend_models') }} as models on scores.model_id = models.model_id
    where models.model = 'blend'
),

rivals as (
    select * from {{ ref('int_blend_user_scores') }}
    union all
    select * from {{ ref('int_user_scores') }}
    where variant_id = {{ base_variant() }}
),

differences as (
    select
        blend.model_id as model_a_id,
        rivals.model_id as model_b_id,
        blend.horizon_id,
        blend.variant_id,
        {%- for measure in measures() %}
            (blend.{{ measure }} - rivals.{{ measure }}) / blend.trails as {{ measure }},
        {%- endfor %}
        'all' as population
    from rivals
    inner join blend on rivals.user_key = blend.user_key and rivals.horizon_id = blend.horizon_id
    where rivals.model_id != blend.model_id
),

moments as (
    {{ difference_moments('differences') }}
),

comparisons as (
    select
        'blend' as kind,
        moments.model_a_id,
        moments.model_b_id,
        moments.horizon_id,
        moments.variant_id,
        measures.measure
    from moments
    cross join {{ measure_rows() }}
)

select * from ({{ paired_differences('comparisons', 'moments') }}) as tests
