version: 2

models:
  - name: build_status
    description: One row, which says whether the warehouse holds the results of one complete build.
    data_tests:
      - grain: {name: build_status_grain, arguments: {columns: []}}
    columns:
      - name: is_complete
        data_type: boolean
        description: >
          True when the last run that wrote anything built every model and no test failed. False while a run is
          under way, and after a failed, killed or partial one. Also false after a run of the forecast alone, which
          leaves the studies' tables older or absent. It turns true only after the results are published.
      - name: build_id
        data_type: string
        description: dbt's invocation id for that run.
      - name: started_at
        data_type: timestamp
        description: When that run started, in UTC.
      - name: data_key
        data_type: string
        description: A hash of the vars `data_dir` and `inputs`. When it changes, the old data's tables are dropped.
      - name: is_forecast_complete
        data_type: boolean
        description: >
          True when that run built all of `+tag:forecast` and no test failed, so the forecast and quality marts are
          current. A complete build does so too.

  - name: run_info
    description: >
      One row per fact about the build: where its data came from, the periods it chose and every var in force.
    data_tests:
      - grain: {name: run_info_grain, arguments: {columns: [name]}}
    columns:
      - name: kind
        data_type: string
        description: What the fact is about, one of `data`, `period`, `forecast` and `var`.
      - name: name
        data_type: string
        description: >
          Unique. Under `data`: `is_synthetic`, each input, and `is_one_label`, true if nine labelled views in ten have
          the same label. Under `period`: `log_starts_at`, `history_ends_at`,
          `current_period_ends_at`, `log_ends_at` and `as_of_in_force`, which is the var `as_of` or else the last view
          that is not stray. Under `forecast`: `uses_default_weights`, true if any horizon does. Under `var`: the var.
      - name: value
        data_type: string
        description: >
          The fact as text. An input's is its location, `derived from referrers` or `absent`. Instants are UTC.
          A var's is its value after the preset is applied, in JSON for lists and mappings; null when it is unset.
