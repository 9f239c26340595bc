version: 2

models:
  - name: base_page_views
    description: &base >
      One row per row of the input, under trailcast's column names and types, with times in UTC. A view over Parquet, a
      table or the demo; a table when anything had to be parsed; empty when the input is absent. `problem` says why
      the reader sets a row aside, and `unread_time` holds a time that it could not make out.
  - name: base_directory
    description: *base
  - name: base_search_clicks
    description: *base
  - name: base_links
    description: *base
  - name: base_catalog
    description: *base
