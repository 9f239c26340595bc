-- One row per horizon, numbered from the shortest.
{{ config(materialized='table') }}

select
    cast(row_number() over (order by length_micros, horizon) as integer) as horizon_id,
    horizon,
    cast(length_micros as bigint) as length_micros,
    cast(min_views as bigint) as min_views
from (
    values
    {%- for name, horizon in setting('horizons').items() %}
        ({{ text_literal(name) }}, {{ micros(hours=horizon.hours) }}, {{ horizon.min_views }}){{ ',' if not loop.last }}
    {%- endfor %}
) as horizons (horizon, length_micros, min_views)
