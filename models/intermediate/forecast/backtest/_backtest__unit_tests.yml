unit_tests:
  - name: a_rival_lists_own_labels_and_then_the_most_viewed
    model: int_backtest_lists
    given:
      - &scored_cut
        input: ref('int_cut_horizons')
        rows: [{cut_id: 1, horizon_id: 1, is_scored: true}]
      - &models
        input: ref('int_forecast_models')
        rows: [{model: blend}, {model: own_frequency}]
      - input: ref('int_returns')
        rows: [{cut_id: 1, horizon_id: 1, user_key: 1}]
      - input: ref('int_rival_scores')
        rows: [{cut_id: 1, model: own_frequency, user_key: 1, label_id: 2, score: 1}]
      - input: ref('int_label_features')
        rows:
          - {cut_id: 1, label_id: 1, most_viewed: 0.2}
          - {cut_id: 1, label_id: 2, most_viewed: 0.1}
          - {cut_id: 1, label_id: 3, most_viewed: 0.7}
      - input: ref('int_label_shares')
        format: csv
        rows: |
          cut_id,horizon_id,user_key,label_id,share,is_contender
          1,1,1,1,0.4,true
          1,1,1,2,0.2,true
          1,1,1,3,0.4,true
          1,1,2,3,0.4,true
    expect:
      format: csv
      rows: |
        model,label_id,rank
        blend,1,1
        blend,3,2
        blend,2,3
        own_frequency,2,1
        own_frequency,3,2
        own_frequency,1,3

  - name: a_hit_in_third_place_gains_half_and_no_list_gains_nothing
    model: int_interest_scores
    given:
      - *scored_cut
      - *models
      - input: ref('int_outcomes')
        rows: [{cut_id: 1, horizon_id: 1, user_key: 1, label_id: 7, views: 4}]
      - input: ref('int_backtest_lists')
        rows:
          - {cut_id: 1, horizon_id: 1, model: blend, user_key: 1, label_id: 5, rank: 1}
          - {cut_id: 1, horizon_id: 1, model: blend, user_key: 1, label_id: 7, rank: 3}
    expect:
      rows:
        - {model: blend, total: 0.5, cases: 1, covered_cases: 1}
        - {model: own_frequency, total: 0, cases: 1, covered_cases: 0}

  - name: tied_and_unlisted_viewers_take_the_last_of_their_places
    description: >
      Users 1 and 2 tie, so the viewer's precision is 1 / 2. As one of those two places the viewer adds (1 - 0.5) / 2
      to it, and the other takes as much away. User 3 was not listed, and is last of the four known with 2 / 4.
    model: int_audience_scores
    given:
      - input: ref('int_cut_users')
        rows: [{cut_id: 1}, {cut_id: 1}, {cut_id: 1}, {cut_id: 1}]
      - input: ref('int_backtest_audiences')
        format: csv
        rows: |
          cut_id,user_key,score,viewed
          1,1,0.3,1
          1,2,0.3,0
          1,3,,1
    expect:
      format: csv
      rows: |
        user_key,total,cases,covered_cases
        1,0.75,1,1
        2,-0.25,0,0
        3,0.5,1,0

  - name: the_gap_to_a_rival_has_its_error_by_user
    description: The gaps are 1.5 and 0.5 over two cases each. The residuals are 0.5 and -0.5, so sqrt(2 * 0.5) / 4.
    model: int_forecast_differences
    given:
      - *models
      - input: ref('int_forecast_user_scores')
        format: csv
        rows: |
          horizon_id,measure,model,user_key,total,cases
          1,m,blend,1,2,2
          1,m,own_frequency,1,0.5,2
          1,m,blend,2,1,2
          1,m,own_frequency,2,0.5,2
    expect:
      rows: [{rival: own_frequency, users: 2, mean_difference: 0.5, standard_error: 0.25}]
