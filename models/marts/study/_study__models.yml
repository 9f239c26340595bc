version: 2

models:
  - name: page_labels
    description: One row per viewed page, with the label that the directory gives it.
    config:
      tags: [papers]
    data_tests:
      - grain: {name: page_labels_grain, arguments: {columns: [page]}}
    columns:
      - name: page
        data_type: string
        description: '{{ doc("page") }}'
      - name: label
        data_type: string
        description: The page's category path, in one of the directory's own spellings; null when no step finds one.
      - name: method
        data_type: string
        description: >
          The first step that found a label, one of `exact`, `prefix`, `site_vote` and `parent_domain`; else null.
      - name: is_uninformative
        data_type: boolean
        description: >
          True for a page that says nothing of interests, such as a search engine, a portal, webmail or the listed
          home page of a one-site log. It adds to no prediction and no future.

  - name: browse_trails
    description: >
      One row per browse trail: a run of views in one window with no gap of `trail_timeout_minutes` or more. All users
      are here, outliers included.
    config:
      tags: [papers]
    data_tests:
      - grain: {name: browse_trails_grain, arguments: {columns: [user_id, window_id, started_at]}}
    columns:
      - name: user_id
        data_type: string
        description: '{{ doc("user_id") }}'
      - name: window_id
        data_type: string
        description: '{{ doc("window_id") }}'
      - name: started_at
        data_type: timestamp
        description: The time of the trail's first view, in UTC.
      - name: ended_at
        data_type: timestamp
        description: The time of the trail's last view, in UTC.
      - name: views
        data_type: bigint
        description: The number of views in the trail.

  - name: context_trails
    description: >
      One row per context trail: a sampled view, the terminal view, from which each model predicts the user's future.
    config:
      tags: [papers]
    data_tests:
      - grain: {name: context_trails_grain, arguments: {columns: [trail_id]}}
    columns:
      - name: trail_id
        data_type: bigint
        description: '{{ doc("trail_id") }}'
      - name: user_id
        data_type: string
        description: '{{ doc("user_id") }}'
      - name: viewed_at
        data_type: timestamp
        description: The time of the terminal view, in UTC.
      - name: page
        data_type: string
        description: The page of the terminal view.
      - name: fold
        data_type: bigint
        description: The trail's fold, from 1 to `folds`. Folds are equal in size and hold at most one trail per user.

  - name: context_scores
    description: >
      One row per source, horizon, variant and measure. The base variant has `label_depth` `full` and
      `frequency_filter` `none`. Empty when the filters leave no context trail; `study_funnel` says why.
    config:
      tags: [papers, published]
    data_tests:
      - grain: {name: context_scores_grain, arguments: {columns: [source, horizon, label_depth, frequency_filter, measure]}}
    columns:
      - name: source
        data_type: string
        description: '{{ doc("source") }}'
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: label_depth
        data_type: string
        description: '{{ doc("label_depth") }}'
      - name: frequency_filter
        data_type: string
        description: '{{ doc("frequency_filter") }}'
      - name: measure
        data_type: string
        description: '{{ doc("measure") }}'
      - name: score
        data_type: double
        description: '{{ doc("score") }}'
      - name: score_when_covered
        data_type: double
        description: '{{ doc("score_when_covered") }}'
      - name: coverage
        data_type: double
        description: '{{ doc("coverage") }}'
      - name: standard_error
        data_type: double
        description: '{{ doc("standard_error") }}'
      - name: user_standard_error
        data_type: double
        description: '{{ doc("user_standard_error") }}'
      - name: trails
        data_type: bigint
        description: '{{ doc("trails") }}'
      - name: users
        data_type: bigint
        description: '{{ doc("users") }}'

  - name: combination_scores
    description: One row per combination of sources, horizon and measure, in the base variant.
    config:
      tags: [papers, published]
    data_tests:
      - grain: {name: combination_scores_grain, arguments: {columns: [combination, horizon, measure]}}
    columns:
      - name: combination
        data_type: string
        description: '{{ doc("combination") }}'
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: measure
        data_type: string
        description: '{{ doc("measure") }}'
      - name: score
        data_type: double
        description: '{{ doc("score") }}'
      - name: score_when_covered
        data_type: double
        description: '{{ doc("score_when_covered") }}'
      - name: coverage
        data_type: double
        description: '{{ doc("coverage") }}'
      - name: standard_error
        data_type: double
        description: '{{ doc("standard_error") }}'
      - name: user_standard_error
        data_type: double
        description: '{{ doc("user_standard_error") }}'
      - name: trails
        data_type: bigint
        description: '{{ doc("trails") }}'
      - name: users
        data_type: bigint
        description: '{{ doc("users") }}'

  - name: significance_tests
    description: >
      One row per pair of models, horizon, variant, measure and population that has users: a paired t-test whose unit
      is the user.
    config:
      tags: [papers, published]
    data_tests:
      - grain: {name: significance_tests_grain, arguments: {columns: [model_a, model_b, horizon, label_depth, frequency_filter, measure, population]}}
    columns:
      - name: kind
        data_type: string
        description: >
          `source` for a pair of sources; `combination` for a combination against the source with the highest base
          score for that horizon and measure.
      - name: model_a
        data_type: string
        description: '{{ doc("model_a") }}'
      - name: model_b
        data_type: string
        description: '{{ doc("model_b") }}'
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: label_depth
        data_type: string
        description: '{{ doc("label_depth") }}'
      - name: frequency_filter
        data_type: string
        description: '{{ doc("frequency_filter") }}'
      - name: measure
        data_type: string
        description: '{{ doc("measure") }}'
      - name: population
        data_type: string
        description: '{{ doc("population") }}'
      - name: users
        data_type: bigint
        description: '{{ doc("tested_users") }}'
      - name: mean_difference
        data_type: double
        description: '{{ doc("mean_difference") }}'
      - name: t_statistic
        data_type: double
        description: '{{ doc("t_statistic") }}'
      - name: p_value
        data_type: double
        description: '{{ doc("p_value") }}'
      - name: p_holm
        data_type: double
        description: '{{ doc("p_holm") }}'
      - name: ci_low
        data_type: double
        description: '{{ doc("ci_low") }}'
      - name: ci_high
        data_type: double
        description: '{{ doc("ci_high") }}'
