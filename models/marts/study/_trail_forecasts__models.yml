models:
  - name: trail_forecasts
    description: >
      One row per context trail, horizon and label in the trail blend's top ten, from weights fitted on other users.
      It is the record of what was scored, so it keeps sensitive labels and is not published.
    data_tests:
      - grain: {name: trail_forecasts_grain, arguments: {columns: [trail_id, horizon, label]}}
    columns:
      - name: trail_id
        data_type: bigint
        description: '{{ doc("trail_id") }}'
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: rank
        data_type: bigint
        description: The place in the list, from 1 to 10.
      - name: label
        data_type: string
        description: '{{ doc("label") }}'

  - name: trail_forecast_scores
    description: >
      One row per model, horizon and measure: the trail blend, popularity, each source and each combination on the same
      context trails, at full label depth with no frequency filter.
    data_tests:
      - grain: {name: trail_forecast_scores_grain, arguments: {columns: [model, horizon, measure]}}
    columns:
      - name: model
        data_type: string
        description: >
          `blend`, `popular` (the labels most viewed in history, the same for everyone), a source or a combination.
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: horizon_hours
        data_type: double
        description: '{{ doc("horizon_hours") }}'
      - name: measure
        data_type: string
        description: '{{ doc("measure") }}'
      - name: score
        data_type: double
        description: '{{ doc("score") }}'
      - name: user_standard_error
        data_type: double
        description: '{{ doc("user_standard_error") }}'
      - name: coverage
        data_type: double
        description: '{{ doc("coverage") }}'
      - name: trails
        data_type: bigint
        description: '{{ doc("trails") }}'
      - name: users
        data_type: bigint
        description: '{{ doc("users") }}'

  - name: trail_forecast_lift
    description: >
      One row per horizon and measure: what the trail blend adds to the best of popularity, the sources and their
      combinations. The test is by user, over all trails, and corrected for every rival.
    data_tests:
      - grain: {name: trail_forecast_lift_grain, arguments: {columns: [horizon, measure]}}
    columns:
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: horizon_hours
        data_type: double
        description: '{{ doc("horizon_hours") }}'
      - name: measure
        data_type: string
        description: '{{ doc("measure") }}'
      - name: blend_score
        data_type: double
        description: The blend's mean over all trails.
      - name: rival
        data_type: string
        description: The other model with the highest score. Ties go to the first by name, combinations last.
      - name: rival_score
        data_type: double
        description: The rival's mean over all trails.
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
        description: '{{ doc("p_holm") }}'
      - name: verdict
        data_type: string
        description: >
          `better` or `worse` when `p_holm` is under 0.05 and the test points the same way as the scores; else
          `unclear`.
      - name: trails
        data_type: bigint
        description: '{{ doc("trails") }}'
      - name: users
        data_type: bigint
        description: '{{ doc("users") }}'
