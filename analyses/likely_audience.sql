-- Who is likely to view a category this week? One row per user in its audience at `analysis_horizon`, likeliest first.
-- `analysis_category` is a whole path or its last parts, so Golf finds Sport/Golf. It defaults to the largest audience.
with horizon as (
    {{ chosen_horizon(ref('int_horizons')) }}
),

asked as (
    select coalesce('/' || lower({{ label_of(argument('analysis_category')) }}), '') as ending
),

-- A whole path comes before an ending, and then the larger audience.
chosen as (
    select
        trends.label,
        trends.horizon
    from {{ ref('interest_trends') }} as trends
    inner join horizon on trends.horizon = horizon.horizon
    cross join asked
    where right('/' || lower(trends.category), length(asked.ending)) = asked.ending
    order by '/' || lower(trends.category) = asked.ending desc, trends.expected_viewers desc, trends.label asc
    limit 1
)

select
    audiences.user_id,
    audiences.category,
    audiences.horizon,
    audiences.rank,
    audiences.probability,
    round(audiences.expected_viewers / audiences.rank, 3) as precision_so_far
from {{ ref('audiences') }} as audiences
inner join chosen on audiences.label = chosen.label and audiences.horizon = chosen.horizon
order by audiences.rank
