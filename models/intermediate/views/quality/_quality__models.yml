version: 2

models:
  - name: int_input_rows
    description: >
      One row per row of any input, with the reason it is set aside, if any. Duplicate page views are not marked here.
  - name: int_duplicate_rows
    description: One row per page-view row that equals another in user, window, time, sequence and page.
  - name: int_viewed_pages
    description: One row per viewed page, with its host, its views less duplicates, and how it was labelled.
