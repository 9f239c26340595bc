-- One row per row of the catalog input, under trailcast's column names and types.
{{ config(materialized='input') }}

{{ read_input(source('trailcast', 'catalog')) }}
