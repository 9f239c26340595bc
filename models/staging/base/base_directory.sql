-- One row per row of the directory input, under trailcast's column names and types.
{{ config(materialized='input') }}

{{ read_input(source('trailcast', 'directory'), ['url', 'category']) }}
