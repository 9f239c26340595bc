-- One row per cut and item that could be recommended then, with its first visits faded at seven half-lives.
-- Outside a catalog, an item with few visitors may be somebody's private page.
with visits as (
    select
        visits.item_number,
        visits.visited_micros,
        {{ day_number('clock.as_of_micros - visits.visited_micros') }} as days_before,
        (clock.as_of_micros - visits.visited_micros) % {{ micros(days=1) }} as micros_to_day_end
    from {{ ref('int_first_visits') }} as visits
    cross join {{ ref('int_as_of') }} as clock
),

days as (
    select
        item_number,
        days_before,
        min(visited_micros) as first_micros,
        count(*) as visitors,
        sum({{ faded('micros_to_day_end', hours=0.25) }}) as quarter_hour_visitors,
        sum({{ faded('micros_to_day_end', hours=1) }}) as hour_visitors,
        sum({{ faded('micros_to_day_end', hours=6) }}) as six_hour_visitors,
        sum({{ faded('micros_to_day_end', days=1) }}) as day_visitors
    from visits
    group by item_number, days_before
),

sums as (
    select
        cuts.cut_id,
        days.item_number,
        min(days.first_micros) as first_micros,
        sum(case when days.days_before = cuts.cut_id then days.quarter_hour_visitors else 0 end) as quarter_hour,
        sum(case when days.days_before = cuts.cut_id then days.hour_visitors else 0 end) as last_hour,
        sum(days.six_hour_visitors * power(0.5, 4 * (days.days_before - cuts.cut_id))) as six_hours,
        sum(days.day_visitors * power(0.5, days.days_before - cuts.cut_id)) as last_day,
        sum(days.visitors * power(0.5, (days.days_before - cuts.cut_id) / 7)) as last_week,
        sum(days.visitors * power(0.5, (days.days_before - cuts.cut_id) / 28)) as last_month,
        sum(days.visitors) as ever
    from days
    inner join {{ ref('int_forecast_cuts') }} as cuts on days.days_before >= cuts.cut_id
    group by cuts.cut_id, days.item_number
)

select
    cuts.cut_id,
    items.item_number,
    items.label_id,
    items.is_catalogued,
    cuts.cut_micros - least(items.published_micros, sums.first_micros) as age_micros,
    coalesce(sums.quarter_hour, 0) as quarter_hour,
    coalesce(sums.last_hour, 0) as last_hour,
    coalesce(sums.six_hours, 0) as six_hours,
    coalesce(sums.last_day, 0) as last_day,
    coalesce(sums.last_week, 0) as last_week,
    coalesce(sums.last_month, 0) as last_month,
    coalesce(sums.ever, 0) as ever
from {{ ref('int_items') }} as items
cross join {{ ref('int_forecast_cuts') }} as cuts
left join sums on cuts.cut_id = sums.cut_id and items.item_number = sums.item_number
where
    case
        when not items.is_catalogued then sums.ever >= {{ setting('min_host_visitors') }}
        when cuts.cut_id = 0 then items.is_available and (items.published_micros > cuts.cut_micros) is not true
        -- The catalog says what is on offer today. Of earlier days it tells only what had been published.
        else sums.ever > 0 or items.published_micros <= cuts.cut_micros
    end
