-- One row per cut and user to forecast: everyone at `as_of`, and at earlier cuts a sample of those known by then.
-- The sample bounds the cost of fitting and of the backtest. Nothing that happens after a cut has a say in it.
{{ config(materialized='table') }}
{%- set most_users, most_label_days = 20000, 1000000 %}

with arrivals as (
    select
        first_days_before,
        count(*) as users
    from {{ ref('int_known_users') }}
    group by first_days_before
),

days as (
    select
        days_before,
        sum(labels) as label_days
    from {{ ref('int_visits') }}
    group by days_before
),

samples as (
    select
        cuts.cut_id,
        cuts.cut_micros,
        least(
            {{ most_users }} / sum(arrivals.users), {{ most_label_days }} / greatest(sum(days.label_days), 1)
        ) as sampled_share
    from {{ ref('int_forecast_cuts') }} as cuts
    inner join days on cuts.cut_id <= days.days_before
    left join arrivals on days.days_before = arrivals.first_days_before
    group by cuts.cut_id, cuts.cut_micros
)

select
    samples.cut_id,
    samples.cut_micros,
    users.user_key
from {{ ref('int_known_users') }} as users
cross join samples
where users.first_days_before >= samples.cut_id and (samples.cut_id = 0 or users.draw < samples.sampled_share)
