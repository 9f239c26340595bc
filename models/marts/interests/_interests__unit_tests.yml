unit_tests:
  - name: an_audience_runs_from_the_likeliest_down_to_min_probability
    model: audiences
    overrides:
      vars: {min_probability: 0.25}
    given:
      - input: ref('int_audiences')
        rows: [{audience_id: 1, horizon_id: 1, label_id: 1, is_category: false, label: Golf}]
      - input: ref('int_known_users')
        rows: [{user_key: 1, user_id: ann}, {user_key: 2, user_id: bob}, {user_key: 3, user_id: cy}]
      - input: ref('int_audience_chances')
        format: csv
        rows: |
          horizon_id,label_id,is_category,user_key,probability
          1,1,false,2,0.25
          1,1,false,1,0.25
          1,1,false,3,0.5
          1,1,false,4,0.2499
    expect:
      rows:
        - {label: Golf, rank: 1, user_id: cy, expected_viewers: 0.5}
        - {label: Golf, rank: 2, user_id: ann, expected_viewers: 0.75}
        - {label: Golf, rank: 3, user_id: bob, expected_viewers: 1}

  - name: a_trend_compares_known_users_with_known_users
    model: interest_trends
    given:
      - input: ref('int_audiences')
        rows: [{horizon_id: 1, label_id: 1, is_category: false, label: Golf}]
      - input: ref('int_categories')
        rows: []
      - input: ref('int_audience_chances')
        rows: []
      - input: ref('int_label_viewers')
        rows: [{horizon_id: 1, label_id: 1, listed_viewers: 1.5, unlisted_viewers: 0}]
      - input: ref('int_return_chances')
        rows: [{cut_id: 0, horizon_id: 1, return_chance: 1}, {cut_id: 0, horizon_id: 1, return_chance: 1}]
      - input: ref('int_recent_viewers')
        rows: [{horizon_id: 1, label_id: 1, is_category: false, viewers: 9, known_viewers: 2}]
    expect:
      rows: [{label: Golf, expected_viewers: 1.5, recent_viewers: 9, change: -0.25}]

  - name: one_cuts_excess_does_not_cancel_anothers_shortfall
    description: The gaps are 3 and 1, over 8 viewers.
    model: forecast_scores
    given:
      - &horizon
        input: ref('int_horizons')
        rows: [{horizon_id: 1, horizon: soon}]
      - input: ref('int_forecast_user_scores')
        rows: []
      - input: ref('int_scored_chances')
        rows: [{horizon_id: 1, user_key: 1}]
      - input: ref('int_calibration_bands')
        rows:
          - {cut_id: 1, horizon_id: 1, pairs: 10, expected_viewers: 7, actual_viewers: 4}
          - {cut_id: 2, horizon_id: 1, pairs: 10, expected_viewers: 3, actual_viewers: 4}
    expect:
      rows: [{measure: calibration_error, score: 0.5, trails: 20}]

  - name: the_verdict_is_against_the_best_rival
    model: forecast_lift
    given:
      - input: ref('int_label_spread')
        rows: [{is_one_label: false}]
      - input: ref('forecast_scores')
        format: csv
        rows: |
          horizon,measure,model,score
          h,m,blend,0.25
          h,m,popular,0.125
          h,m,own_recency,0.5
      - input: ref('forecast_tests')
        format: csv
        rows: |
          horizon,measure,model_b,mean_difference,p_holm
          h,m,popular,0.125,0.01
          h,m,own_recency,-0.25,0.01
    expect:
      rows: [{rival: own_recency, lift: 0.5, verdict: worse}]

  - name: recommendations_are_scored_with_errors_by_user
    description: The users' residuals of the hit rate are -0.5 and 0.5, so its error is sqrt(2 * 0.5) / 4.
    model: recommendation_scores
    given:
      - *horizon
      - input: ref('int_trend_weights')
        rows:
          - {cut_id: 0, horizon_id: 1, feature: visitors_hour, weight: 0.1}
          - {cut_id: 0, horizon_id: 1, feature: visitors_day, weight: 0.6}
      - input: ref('int_recommendation_hits')
        format: csv
        rows: |
          user_key,horizon_id,model,new_items,hits,gain
          1,1,blend,1,1,1
          1,1,blend,1,0,0
          2,1,blend,1,1,0.5
          2,1,blend,1,1,0.5
    expect:
      format: csv
      rows: |
        measure,score,user_standard_error,trails,users,half_life_hours
        ndcg_at_10,0.5,0,4,2,24
        hit_rate_at_10,0.75,0.25,4,2,24
        recall_at_10,0.75,0.25,4,2,24

  - name: a_move_counts_by_the_rank_at_which_its_item_was_shown
    description: >
      Three moves went to item 2, which only the blend ranks first; `next_counts` and `trending` rank it third. One went
      to an item that was not there yet.
    model: related_item_scores
    given:
      - input: ref('int_next_views')
        rows:
          - {cut_id: 1, is_scored: true, item_number: 1, next_number: 2, moves: 3}
          - {cut_id: 1, is_scored: true, item_number: 1, next_number: 9, moves: 1}
          - {cut_id: 7, is_scored: false, item_number: 1, next_number: 2, moves: 5}
      - input: ref('int_related_scores')
        format: csv
        rows: |
          cut_id,item_number,related_number,score,onward,trend
          1,1,2,0.5,0,0.1
          1,1,3,0.2,0.5,0.2
          1,1,4,0.1,0,0.3
    expect:
      format: csv
      rows: |
        model,measure,score
        blend,ndcg_at_10,0.75
        next_counts,ndcg_at_10,0.375
        trending,ndcg_at_10,0.375
        blend,hit_rate_at_10,0.75
        next_counts,hit_rate_at_10,0.75
        trending,hit_rate_at_10,0.75

  - name: each_cut_has_its_own_best_rival
    description: At cut 1 the blend has (1 + 0.5) / 2. Nobody came back after cut 2, and cut 7 is not scored.
    model: forecast_track_record
    given:
      - input: ref('int_horizons')
        rows: [{horizon_id: 1, horizon: day}]
      - input: ref('int_cut_horizons')
        rows:
          - {cut_id: 1, horizon_id: 1, is_scored: true}
          - {cut_id: 2, horizon_id: 1, is_scored: true}
          - {cut_id: 7, horizon_id: 1, is_scored: false}
      - input: ref('int_cut_users')
        rows: [{cut_id: 1}, {cut_id: 1}, {cut_id: 2}, {cut_id: 7}]
      - input: ref('int_calibration_bands')
        rows:
          - {cut_id: 1, horizon_id: 1, expected_viewers: 0.5, actual_viewers: 1}
          - {cut_id: 1, horizon_id: 1, expected_viewers: 1, actual_viewers: 2}
      - input: ref('int_cut_user_scores')
        format: csv
        rows: |
          cut_id,horizon_id,measure,model,total,cases
          1,1,ndcg_at_10,blend,1,1
          1,1,ndcg_at_10,blend,0.5,1
          1,1,ndcg_at_10,popular,1,2
          1,1,ndcg_at_10,own_recency,0.5,2
    expect:
      format: csv
      rows: |
        users,ndcg_at_10,ndcg_rival,rival_ndcg_at_10,average_precision,expected_viewers,actual_viewers
        2,0.75,popular,0.5,,1.5,3
        1,,,,,0,0
