-- One row per row of the search input, under trailcast's column names and types.
{{ config(materialized='input') }}

{{ read_input(source('trailcast', 'search_clicks'), ['query', 'url', 'user_id', 'clicked_at']) }}
