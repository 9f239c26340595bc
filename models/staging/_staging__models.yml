version: 2

models:
  - name: stg_odd_user_ids
    description: >
      One row per user id, as typed in any input, that has white space around it, was saved as a decimal number, or
      stands for nobody in particular. Every other id is used as it is.

  - name: stg_sign_ins
    description: >
      One row per cookie, as typed, and account that it was seen with in the window; the account is null where it was
      signed out. Empty unless the log has both columns.

  - name: stg_cookies
    description: One row per cookie, as typed, with the user that its signed-out views count for.

  - name: stg_checked_page_views
    description: One row per row of the page-view input, with its user, and with the reason when it cannot be read.

  - name: stg_skipped_files
    description: >
      One row per Parquet file of the log that lies wholly outside the window, and reason. Only its times were read.

  - name: stg_log_window
    description: One row, with the span of time that `as_of` and `lookback_days` let models read, both ends included.
    columns:
      - name: earliest_micros
        description: "`lookback_days` before the end; null when that var is unset."
      - name: as_of_micros
        description: >
          The var `as_of`. With only `lookback_days`, the last readable view that is not stray. With neither, null.

  - name: stg_page_views
    description: One row per row of the page-view input, readable or not.
    columns:
      - name: user_id
        description: The user, as trimmed text.
      - name: window_id
        description: The browser window or tab, as trimmed text; empty when the log has none.
      - name: viewed_at
        description: When the page was viewed, in UTC.
      - name: sequence
        description: Orders views that share a time; 0 when the log has none.
      - &url
        name: url
        description: The URL, as typed.
      - name: referrer_url
        description: The page that this one was opened from, as typed, if the log says.
      - name: category
        description: The page's label, as typed, if the log says.
      - name: is_outside_log_window
        description: Whether the row's time is outside `stg_log_window`.
      - &source_file
        name: source_file
        description: "{{ doc('source_file') }}"
      - &unread_text
        name: unread_text
        description: "{{ doc('unread_text') }}"
      - &reason
        name: set_aside_reason
        description: "{{ doc('staged_reason') }}"

  - name: stg_directory
    description: One row per row of the directory input, readable or not.
    columns:
      - *url
      - name: category
        description: The category path, with `/` between levels.
      - *source_file
      - *unread_text
      - *reason

  - name: stg_search_clicks
    description: One row per row of the search input, readable or not.
    columns:
      - name: query
        description: The query, as typed.
      - name: url
        description: The URL clicked, as typed; null for a search with no click.
      - name: user_id
        description: The user, as trimmed text, if the log says.
      - name: clicked_at
        description: When the search or click happened, in UTC, if the log says.
      - *source_file
      - *unread_text
      - *reason

  - name: stg_links
    description: One row per row of the links input, readable or not.
    columns:
      - name: source_url
        description: The URL of the page that holds the link, as typed.
      - name: target_url
        description: The URL linked to, as typed.
      - *source_file
      - *unread_text
      - *reason

  - name: stg_catalog
    description: One row per row of the catalog input, readable or not.
    columns:
      - *url
      - name: published_at
        description: When the item appeared or will appear, in UTC, if the catalog says.
      - name: is_available
        description: Whether it may be recommended now; true when the catalog does not say.
      - name: title
        description: Its title, if the catalog has one.
      - *source_file
      - *unread_text
      - *reason

  - name: stg_referrers
    description: >
      One row per distinct referrer of a readable page view, and per viewed results page, with its search engine if it
      is on one, and its query if it has one. Empty in a log with no referrers.

  - name: stg_referrals
    description: >
      One row per readable page view whose referrer stands in for an absent input: a link, or a click from a search.

  - name: stg_inputs
    description: One row per input, present or not.
    columns:
      - name: input_name
        description: "{{ doc('input_name') }}"
      - name: is_present
        description: Whether the input was given or derived. The task and collection sources need theirs.
      - name: is_synthetic
        description: Whether it is the built-in demo's.
      - name: is_derived
        description: Whether it is derived from the page views' referrers.
      - name: location
        description: The file, folder, glob or table that was read.
      - name: format
        description: "`parquet`, `csv`, `json`, `lines`, `table` or `demo`; several when the files differ."
      - name: layout
        description: The export that was recognised, such as `GA4`, if any.
      - name: files
        description: How many files were read.
      - name: files_passed_over
        description: How many files beside them are no part of the export, such as the rest of a Takeout folder.
      - name: columns_read
        description: Which columns were read as what, such as `page_url as url`.
      - name: columns_unread
        description: The other columns, cut to 300 characters.
