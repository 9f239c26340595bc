-- One row per row of the catalog input, under trailcast's column names and types.
{{ config(materialized='input', meta={'input': 'catalog'}) }}

{{ base_rows('catalog', demo_columns=[]) }}
