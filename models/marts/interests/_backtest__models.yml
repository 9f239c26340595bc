version: 2

models:
  - name: forecast_scores
    description: >
      One row per model, horizon and measure: the backtest of what is served, beside the rivals that an analyst could
      write in SQL. A horizon has no rows when the log is too short to backtest it.
    config:
      tags: [published]
    data_tests:
      - grain: {name: forecast_scores_grain, arguments: {columns: [model, horizon, measure]}}
    columns:
      - name: model
        data_type: string
        description: >
          `blend` is what is served. `popular` ranks labels by everyone's views, halved in worth every week.
          `own_frequency` ranks them by the user's own views, and `own_recency` by the same halved every week; both fill
          up from `popular`.
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: horizon_hours
        data_type: double
        description: '{{ doc("horizon_hours") }}'
      - name: measure
        data_type: string
        description: '{{ doc("forecast_measure") }}'
      - name: score
        data_type: double
        description: The measure over the latest three cuts whose horizon has ended.
      - name: user_standard_error
        data_type: double
        description: The standard error of the score, with the user as the unit. Null for `calibration_error`.
      - name: coverage
        data_type: double
        description: >
          For `ndcg_at_10`, the share of returning users who had a list. For `average_precision`, the share of viewers
          whom the model ranked above the rest. Null for `calibration_error`.
      - name: trails
        data_type: bigint
        description: '{{ doc("forecast_cases") }}'
      - name: users
        data_type: bigint
        description: The users who have a part in the score.

  - name: forecast_tests
    description: >
      One row per horizon, measure and rival of the blend: a paired t-test whose unit is the user, shaped like
      `significance_tests`. It says whether the gap at these cuts could be chance, not whether it will hold on other
      days.
    config:
      tags: [published]
    data_tests:
      - grain: {name: forecast_tests_grain, arguments: {columns: [horizon, measure, model_b]}}
    columns:
      - name: kind
        data_type: string
        description: Always `blend`.
      - name: model_a
        data_type: string
        description: Always `blend`.
      - name: model_b
        data_type: string
        description: The rival.
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: label_depth
        data_type: string
        description: Always `full`.
      - name: frequency_filter
        data_type: string
        description: Always `none`.
      - name: measure
        data_type: string
        description: '{{ doc("forecast_measure") }}'
      - name: population
        data_type: string
        description: Always `all`.
      - name: users
        data_type: bigint
        description: The users who have a part in either score.
      - name: mean_difference
        data_type: double
        description: The blend's score less the rival's.
      - name: t_statistic
        data_type: double
        description: '{{ doc("t_statistic") }}'
      - name: p_value
        data_type: double
        description: '{{ doc("p_value") }}'
      - name: p_holm
        data_type: double
        description: The p value after Holm's correction for the three rivals.
      - name: ci_low
        data_type: double
        description: '{{ doc("ci_low") }}'
      - name: ci_high
        data_type: double
        description: '{{ doc("ci_high") }}'

  - name: forecast_lift
    description: >
      One row per horizon and measure that has rivals: what the blend adds to the best of them in the backtest.
    config:
      tags: [published]
    data_tests:
      - grain: {name: forecast_lift_grain, arguments: {columns: [horizon, measure]}}
    columns:
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: horizon_hours
        data_type: double
        description: '{{ doc("horizon_hours") }}'
      - name: measure
        data_type: string
        description: '{{ doc("forecast_measure") }}'
      - name: blend_score
        data_type: double
        description: The blend's score.
      - name: rival
        data_type: string
        description: The rival with the highest score. Ties go to the first by name.
      - name: rival_score
        data_type: double
        description: That rival's score.
      - name: lift
        data_type: double
        description: The blend's score divided by the rival's; null when that is 0.
      - name: ci_low
        data_type: double
        description: '{{ doc("ci_low") }}'
      - name: ci_high
        data_type: double
        description: '{{ doc("ci_high") }}'
      - name: p_holm
        data_type: double
        description: The p value after Holm's correction for the three rivals.
      - name: verdict
        data_type: string
        description: >
          `better` or `worse` when `p_holm` is under 0.05, else `unclear`.
      - name: trails
        data_type: bigint
        description: '{{ doc("forecast_cases") }}'
      - name: users
        data_type: bigint
        description: The users who have a part in the score.

  - name: forecast_calibration
    description: >
      One row per horizon and band of probability: whether the probabilities of the backtest came true. It covers the
      pairs of user and label that `audiences` would have listed.
    config:
      tags: [published]
    data_tests:
      - grain: {name: forecast_calibration_grain, arguments: {columns: [horizon, band]}}
    columns:
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: band
        data_type: bigint
        description: A tenth of each cut's pairs, from 1 for the least likely to 10.
      - name: lowest_probability
        data_type: double
        description: The least probability in the band, at any cut.
      - name: highest_probability
        data_type: double
        description: The greatest probability in the band, at any cut.
      - name: pairs
        data_type: bigint
        description: The pairs of user and label in the band, over all scored cuts.
      - name: expected_viewers
        data_type: double
        description: The sum of their probabilities.
      - name: actual_viewers
        data_type: bigint
        description: How many of the pairs came true.

  - name: forecast_weights
    description: >
      One row per horizon and feature: the weights behind the `share`, and so the order, of `user_interests`.
    config:
      tags: [published]
    data_tests:
      - grain: {name: forecast_weights_grain, arguments: {columns: [horizon, feature]}}
    columns:
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: horizon_hours
        data_type: double
        description: '{{ doc("horizon_hours") }}'
      - name: feature
        data_type: string
        description: '{{ doc("forecast_feature") }}'
      - name: weight
        data_type: double
        description: >
          The weight learned from all cuts, scaled so that a horizon's weights add up to 1. Features that resemble each
          other can trade weight with little effect on the forecast.
      - name: lowest_fold_weight
        data_type: double
        description: The least weight among the fits that the backtest scored. Null without a backtest.
      - name: highest_fold_weight
        data_type: double
        description: The greatest weight among those fits.
      - name: default_weight
        data_type: double
        description: The weight that the fit is pulled toward, on the same scale.
      - name: uses_default_weights
        data_type: boolean
        description: True when no user came back after any cut, so that `weight` is the default.
      - name: trails
        data_type: bigint
        description: >
          The returns learned from: one for each cut and user who came back after it.
      - name: users
        data_type: bigint
        description: The distinct users among those.

  - name: recommendation_scores
    description: >
      One row per model, horizon and measure: how well the ten recommendations made at the cuts of the backtest matched
      what the user then visited for the first time.
    config:
      tags: [published]
    data_tests:
      - grain: {name: recommendation_scores_grain, arguments: {columns: [model, horizon, measure]}}
    columns:
      - name: model
        data_type: string
        description: >
          `blend` is what is served. The rivals rank its candidates by one thing: `trending` by the trend that was fitted,
          `trending_by_affinity` by that and the user's labels, and `item_knn` by the neighbours of what they have read.
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: horizon_hours
        data_type: double
        description: '{{ doc("horizon_hours") }}'
      - name: measure
        data_type: string
        description: >
          `ndcg_at_10` rewards newly visited items near the top. `hit_rate_at_10` is 1 when any of the ten was visited.
          `recall_at_10` is the share of the newly visited items that are among the ten.
      - name: score
        data_type: double
        description: The mean over the latest three cuts whose horizon has ended.
      - name: user_standard_error
        data_type: double
        description: The standard error of the score, with the user as the unit.
      - name: trails
        data_type: bigint
        description: >
          The cases scored: one for each cut and user who went on to visit a new item.
      - name: users
        data_type: bigint
        description: The distinct users among those.
      - name: half_life_hours
        data_type: double
        description: The half-life with the most weight in the trend that is served.

  - name: forecast_track_record
    description: >
      One row per horizon and cut of the backtest: how the forecast made at that instant turned out. Plot a column
      against `cut_at` to see a drift. A score is null where too few came back to give one.
    config:
      tags: [published]
    data_tests:
      - grain: {name: forecast_track_record_grain, arguments: {columns: [horizon, cut_at]}}
    columns:
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: horizon_hours
        data_type: double
        description: '{{ doc("horizon_hours") }}'
      - name: cut_at
        data_type: timestamp
        description: The instant that the forecast was made from, in UTC.
      - name: users
        data_type: bigint
        description: The known users who were followed. On a large log they are a sample of about 20,000.
      - name: ndcg_at_10
        data_type: double
        description: How well the interests were ranked, over those who came back.
      - name: ndcg_rival
        data_type: string
        description: The rival that ranked interests best at this cut.
      - name: rival_ndcg_at_10
        data_type: double
        description: That rival's score.
      - name: average_precision
        data_type: double
        description: How well the audiences were ranked, over labels with 20 viewers or more.
      - name: precision_rival
        data_type: string
        description: The rival that ranked audiences best at this cut.
      - name: rival_average_precision
        data_type: double
        description: That rival's score.
      - name: expected_viewers
        data_type: double
        description: The summed probabilities of all pairs of followed user and label that an audience would list.
      - name: actual_viewers
        data_type: bigint
        description: How many of those pairs came true.
