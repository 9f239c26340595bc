-- One row per row of the links input, under trailcast's column names and types.
{{ config(materialized='input') }}

{{ read_input(source('trailcast', 'links'), ['source_url', 'target_url']) }}
