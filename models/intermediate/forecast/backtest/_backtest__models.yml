version: 2

models:
  - name: int_audience_scores
    description: >
      One row per scored forecast, model and user in an audience: their part in `average_precision`, summed over labels.

  - name: int_backtest_audiences
    description: >
      One row per scored forecast, model, label with 20 viewers or more, and user whom the model listed or who viewed
      it. `score` is null for a viewer who was not listed.

  - name: int_backtest_lists
    description: >
      One row per scored forecast, model, user who came back and label in their top ten.

  - name: int_calibration_bands
    description: >
      One row per scored forecast and tenth of the pairs of user and label that it listed, from the least likely.

  - name: int_forecast_differences
    description: >
      One row per horizon, measure and rival: how far the blend is ahead, and the error of that by user.

  - name: int_forecast_models
    description: >
      One row per model in the backtest of interests and audiences: what is served, and its rivals.

  - name: int_forecast_t_tests
    description: >
      One row per horizon, measure and rival of the blend, with what the t distribution says of the gap.

  - name: int_cut_user_scores
    description: One row per scored forecast, measure, model and user.

  - name: int_forecast_user_scores
    description: >
      One row per horizon, measure, model and user. A model's score is the sum of its totals over the sum of the cases.

  - name: int_interest_scores
    description: >
      One row per scored forecast, model and user who came back: their `ndcg_at_10`.

  - name: int_rival_scores
    description: >
      One row per scored cut, rival, user and label they had viewed, with the count that the rival ranks it by.
      `popular` has no rows: it knows nothing of the user.

  - name: int_scored_chances
    description: >
      One row per scored forecast, user and label that its audience would have listed, and whether they viewed it.
