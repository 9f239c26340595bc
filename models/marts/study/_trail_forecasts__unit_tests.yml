unit_tests:
  - name: the_blend_meets_its_strongest_rival_with_a_test_corrected_for_all
    description: The source wins the tie, and Holm's correction doubles its p value, which is then no longer clear.
    model: trail_forecast_lift
    given:
      - input: ref('int_label_spread')
        rows: [{is_one_label: false}]
      - input: ref('int_study_horizons')
        rows: [{horizon_id: 1, horizon: soon}]
      - input: ref('int_models')
        rows: [{model_id: 16, model: social}, {model_id: 17, model: "n,s"}]
      - input: ref('int_blend_models')
        rows: []
      - input: ref('trail_forecast_scores')
        rows:
          - {model: blend, horizon: soon, measure: f1, score: 0.75}
          - {model: "n,s", horizon: soon, measure: f1, score: 0.5}
          - {model: social, horizon: soon, measure: f1, score: 0.5}
      - input: ref('int_blend_t_tests')
        rows:
          - {model_b_id: 16, horizon_id: 1, measure: f1, mean_difference: 0.25, p_value: 0.03125}
          - {model_b_id: 17, horizon_id: 1, measure: f1, mean_difference: 0.25, p_value: 0.5}
    expect:
      rows: [{rival: social, lift: 1.5, p_holm: 0.0625, verdict: unclear}]
