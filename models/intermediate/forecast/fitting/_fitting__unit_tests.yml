unit_tests:
  - name: a_forecast_learns_only_from_horizons_that_had_ended
    description: >
      Each horizon spans 7 days, so cut 10's had not ended by cut 7. The same weekday doubles a cut's say, and three
      weeks of age halve it.
    model: int_training_cuts
    given:
      - input: ref('int_cut_horizons')
        rows:
          - {cut_id: 7, horizon_id: 1, span_days: 7}
          - {cut_id: 10, horizon_id: 1, span_days: 7}
          - {cut_id: 0, horizon_id: 2, span_days: 7}
          - {cut_id: 7, horizon_id: 2, span_days: 7}
          - {cut_id: 0, horizon_id: 3, span_days: 7}
          - {cut_id: 28, horizon_id: 3, span_days: 7}
      - input: ref('int_returns')
        rows: [{cut_id: 7, horizon_id: 2}, {cut_id: 7, horizon_id: 2}]
    expect:
      rows:
        - {cut_id: 0, horizon_id: 2, training_cut_id: 7, returning_users: 2, importance: 2}
        - {cut_id: 0, horizon_id: 3, training_cut_id: 28, returning_users: 0, importance: 1}

  - name: a_weight_is_pulled_toward_its_default_and_held_above_a_floor
    description: >
      One cut of five users has a doubt of 1 + 10 / 5, so each pull is three times the feature's own square. Feature a
      fits best at 5 and has a default of 1: (5 + 3) / 4. Feature b would fall below 0, and stays at a hundredth of 25.
    model: int_share_weights
    given:
      - input: ref('int_cut_horizons')
        rows: [{cut_id: 0, horizon_id: 1}]
      - input: ref('int_training_cuts')
        rows: [{cut_id: 0, horizon_id: 1, training_cut_id: 1, returning_users: 5, importance: 1}]
      - input: ref('int_default_weights')
        rows:
          - {horizon_id: 1, part: share, feature: a, weight: 1}
          - {horizon_id: 1, part: share, feature: b, weight: 25}
      - input: ref('int_share_sums')
        format: csv
        rows: |
          cut_id,horizon_id,part,feature,other_feature,product,target_product
          1,1,share,a,a,64,320
          1,1,share,a,b,0,320
          1,1,share,b,a,0,-6400
          1,1,share,b,b,64,-6400
    expect:
      rows: [{feature: a, weight: 2}, {feature: b, weight: 0.25}]
