models:
  - name: int_windows
    description: One row per user and browser window, with integer keys that sort as the text ids do.

  - name: int_simultaneous_rows
    description: >
      One row per readable page-view row that shares its user and time with another.

  - name: int_tied_rows
    description: One row per simultaneous row on a public page, with its order in that moment and whether it repeats one.
    columns:
      - name: tie_rank
        description: The row's place among the user's views at that time, by sequence, page and window, from 1.
      - name: is_duplicate
        description: Whether an earlier row is equal in user, window, time, sequence and page.

  - name: int_distinct_views
    description: One row per view, with integer ids in place of text. Duplicate rows are left out.

  - name: int_views
    description: One row per view, with its place in its window. Every later model reads the log from here.
    columns:
      - name: label_id
        description: The page's label when the page is usable, else null.
      - name: position
        description: The view's place in its window, from 1.
      - name: extends_usable_run
        description: Whether this view and the one before it in its browse trail are both usable.

  - name: int_horizons
    description: One row per horizon, numbered from the shortest.

  - name: int_user_days
    description: One row per user and day with a view.

  - name: int_user_activity
    description: One row per user with a view, with their views in all and on their busiest day.
    columns:
      - name: is_outlier
        description: Whether they are among the most active, by the studies' vars.
      - name: is_crawler
        description: >
          Whether their busiest day is beyond a person: over 30 times what nine users in ten stay within, and over 500
          views. Over 5,000 is always too many.

  - name: int_label_spread
    description: One row, which says whether nine usable views in ten have one label. No mart then names a winner.

  - name: int_log_days
    description: One row per UTC day with any view, an outlier's included.
    columns:
      - name: views
        description: Everyone's views that day.
      - name: events
        description: The views of all but outliers, which are what the log's pieces and periods are counted on.
      - name: is_stray
        description: Whether the day is more than 90 days from every piece of the log that has 1% of the events.

  - name: int_as_of
    description: One row, with the instant that forecasts start from. An instant is null when no view or var gives it.
    columns:
      - name: as_of_micros
        description: The var `as_of`, else the last view that is not stray.
      - name: first_micros
        description: The first view that is not stray.

  - name: int_study_horizons
    description: One row per horizon that the context study scores, which is all of them unless `max_study_hours` is set.

  - name: int_suited_vars
    description: One row per var that the log calls for. The closing lines name them, and `make init` saves them.

  - name: int_periods
    description: One row, with the instants that bound the log, history and the current period.

  - name: int_users
    description: One row per user with a view, with their activity and whether they are an outlier or a study user.
    columns:
      - name: user_id
        data_tests: [unique]
