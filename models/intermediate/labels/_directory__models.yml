version: 2

models:
  - name: int_path_listings
    description: >
      One row per page that takes its category from its own path, as if the directory listed it, cut back to the
      nearest folder with `min_host_visitors` visitors. Empty unless `path_label_depth` is set.
  - name: int_logged_listings
    description: One row per page that the log's own category column labels, with its commonest value.
  - name: int_directory_entries
    description: >
      One row per readable directory row, or listing from a path or the log, with its page and label or the reason it is
      set aside.
