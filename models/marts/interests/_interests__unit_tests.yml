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

  - name: a_band_of_probability_is_pooled_over_the_cuts
    description: Band 1 expected 0.5 + 1.5 viewers of 2 + 4 pairs, and 1 + 2 came.
    model: forecast_calibration
    given:
      - *horizon
      - input: ref('int_calibration_bands')
        format: csv
        rows: |
          cut_id,horizon_id,band,lowest_probability,highest_probability,pairs,expected_viewers,actual_viewers
          1,1,1,0.125,0.375,2,0.5,1
          2,1,1,0.25,0.5,4,1.5,2
          1,1,2,0.75,0.75,1,0.75,0
    expect:
      format: csv
      rows: |
        band,lowest_probability,highest_probability,pairs,expected_viewers,actual_viewers
        1,0.125,0.5,6,2,3
        2,0.75,0.75,1,0.75,0

  - name: holms_correction_is_among_the_rivals_of_one_horizon_and_measure
    description: >
      In measure m, 3 * 0.125 also lifts 2 * 0.15625, and the last p stays. Measure n has one test, since a gap with no
      error is none. Each t is 0.5 / 0.125, and each interval 0.5 give or take 2 * 0.125.
    model: forecast_tests
    given:
      - *horizon
      - input: ref('int_forecast_t_tests')
        format: csv
        rows: |
          horizon_id,measure,rival,mean_difference,standard_error,t_critical,p_value
          1,m,a,0.5,0.125,2,0.125
          1,m,b,0.5,0.125,2,0.15625
          1,m,c,0.5,0.125,2,0.5
          1,n,a,0.5,0.125,2,0.25
          1,n,b,0.5,,2,
    expect:
      format: csv
      rows: |
        measure,model_b,t_statistic,p_holm,ci_low,ci_high
        m,a,4,0.375,0.25,0.75
        m,b,4,0.375,0.25,0.75
        m,c,4,0.5,0.25,0.75
        n,a,4,0.25,0.25,0.75
        n,b,,,,

  - name: a_weight_is_a_part_of_its_cuts_total_and_ranges_over_the_scored_cuts
    description: Feature a has 3 / 4 at `as_of`, 1 / 2 and 1 / 4 at the scored cuts, and 1 / 8 of the share defaults.
    model: forecast_weights
    given:
      - input: ref('int_forecast_fits')
        rows: [{horizon_id: 1}]
      - input: ref('int_cut_horizons')
        rows:
          - {cut_id: 0, horizon_id: 1, is_scored: false}
          - {cut_id: 1, horizon_id: 1, is_scored: true}
          - {cut_id: 2, horizon_id: 1, is_scored: true}
          - {cut_id: 7, horizon_id: 1, is_scored: false}
      - input: ref('int_default_weights')
        rows:
          - {horizon_id: 1, part: share, feature: a, weight: 1}
          - {horizon_id: 1, part: share, feature: b, weight: 7}
          - {horizon_id: 1, part: view, feature: a, weight: 9}
      - input: ref('int_share_weights')
        format: csv
        rows: |
          cut_id,horizon_id,feature,weight
          0,1,a,3
          0,1,b,1
          1,1,a,1
          1,1,b,1
          2,1,a,2
          2,1,b,6
          7,1,a,1
          7,1,b,0
    expect:
      rows:
        - {feature: a, weight: 0.75, lowest_fold_weight: 0.25, highest_fold_weight: 0.5, default_weight: 0.125}
        - {feature: b, weight: 0.25, lowest_fold_weight: 0.5, highest_fold_weight: 0.75, default_weight: 0.875}

  - name: ten_items_are_recommended_by_the_sum_of_three_parts_and_named_for_the_largest
    description: >
      The weights are 0.5, 1 and 2. Ann's parts are 0.125 + 0.125 + 0 for item 1, 0.0625 + 0.125 + 0.125 for item 2 and
      0.0625 + 0 + 0.5 for item 3. She looks one place down, and item 4 only equals that place's 0.5 * 0.25. Bob's
      eleven items tie at 0.5 * 0.0625.
    model: recommendations
    given:
      - *horizon
      - &users
        input: ref('int_known_users')
        rows: [{user_key: 1, user_id: ann}, {user_key: 2, user_id: bob}]
      - &items
        input: ref('int_items')
        format: sql
        rows: select range as item_number, 'p' || range as page, 'L' || range % 2 as label, '' as title from range(30)
      - input: ref('user_interests')
        rows: [{user_id: ann, horizon: soon, label: L0, rank: 4}]
      - input: ref('int_item_trends')
        rows: [{cut_id: 0, horizon_id: 1, place: 1, trend: 0.25}]
      - input: ref('int_item_weights')
        rows:
          - {cut_id: 0, horizon_id: 1, feature: trend, weight: 0.5}
          - {cut_id: 0, horizon_id: 1, feature: trend_by_interest, weight: 1}
          - {cut_id: 0, horizon_id: 1, feature: trend_by_history, weight: 2}
      - input: ref('int_item_features')
        format: sql
        rows: |
          select *, 1 as horizon_id, item_number as place
          from (
            values
              (0, 1, 1, 1, 0.25, 0.125, 0),
              (0, 1, 1, 2, 0.125, 0.125, 0.0625),
              (0, 1, 1, 3, 0.125, 0, 0.25),
              (0, 1, 1, 4, 0.125, 0.0625, 0),
              (1, 1, 5, 5, 0.5, 0, 0)
            union all
            select 0, 2, 11, range, 0.0625, 0, 0 from range(11, 0, -1)
          ) as items (cut_id, user_key, depth, item_number, trend, trend_by_interest, trend_by_history)
    expect:
      format: sql
      rows: |
        select *, 'soon' as horizon, '' as title
        from (
          values
            ('ann', 1, 'p3', 'L1', null, 0.5625, 'history'),
            ('ann', 2, 'p2', 'L0', 4, 0.3125, 'interest'),
            ('ann', 3, 'p1', 'L1', null, 0.25, 'trending')
          union all
          select 'bob', range, 'p' || range, 'L' || range % 2, null, 0.03125, 'trending' from range(1, 11)
        ) as lists (user_id, rank, page, label, interest_rank, score, main_source)

  - name: ten_related_items_run_from_the_highest_score_with_ties_in_item_order
    description: Item 11 leads. The other ten tie to nine places, so item 10 is left out, although it is a hair ahead.
    model: related_items
    given:
      - *items
      - input: ref('int_related_scores')
        format: sql
        rows: |
          select *, 20 as item_number, 'onward' as main_source
          from (
            select 0, range, 0.25::double from range(1, 10)
            union all
            values (0, 10, 0.2500000001), (0, 11, 0.5), (1, 12, 0.75)
          ) as scores (cut_id, related_number, score)
    expect:
      format: sql
      rows: |
        select *, 'p20' as page, 'onward' as main_source, '' as related_title
        from (
          values (1, 'p11', 0.5)
          union all
          select range + 1, 'p' || range, 0.25 from range(1, 10)
        ) as lists (rank, related_page, score)

  - name: twenty_items_trend_overall_and_in_each_label
    description: Item 2 has no label, so it is listed only overall. Cut 1 is not served.
    model: trending_items
    given:
      - input: ref('int_items')
        rows:
          - {item_number: 1, page: a, label: Golf}
          - {item_number: 2, page: b}
          - {item_number: 3, page: c, label: Golf}
          - {item_number: 4, page: d, label: Golf}
      - input: ref('int_day_trends')
        format: csv
        rows: |
          cut_id,item_number,label_id,trend,place,place_in_label
          0,2,,0.25,1,1
          0,1,1,0.125,20,19
          0,3,1,0.0625,21,20
          0,4,1,0.03125,22,21
          1,4,1,0.5,1,1
    expect:
      rows:
        - {label: null, rank: 1, page: b, score: 0.25}
        - {label: null, rank: 20, page: a, score: 0.125}
        - {label: Golf, rank: 19, page: a, score: 0.125}
        - {label: Golf, rank: 20, page: c, score: 0.0625}

  - name: a_users_top_ten_contenders_have_their_part_of_the_total_rounded_down
    description: >
      Label 11 has 2 / 3, rounded down, and a probability of at least a millionth. The ten others tie at 0.09375 / 3, so
      label 10 is left out. Label 12 is no contender, and cut 1 is not served. Bob's total is 0.
    model: user_interests
    given:
      - *horizon
      - *users
      - input: ref('int_as_of')
        rows: [{as_of_micros: 0}]
      - input: ref('int_share_totals')
        rows: [{horizon_id: 1, user_key: 1, total: 3}, {horizon_id: 1, user_key: 2, total: 0}]
      - input: ref('int_labels')
        format: sql
        rows: select range as label_id, 'L' || range as label from range(14)
      - input: ref('int_label_chances')
        format: sql
        rows: |
          select *, 1 as horizon_id, 'habit' as main_source
          from (
            select 0, 1, range, true, 0.09375::double, 0.25::double from range(10, 0, -1)
            union all
            values (0, 1, 11, true, 2, 0), (0, 1, 12, false, 1, 0.5), (1, 1, 13, true, 1, 0.5), (0, 2, 1, true, 0, 0.5)
          ) as chances (cut_id, user_key, label_id, is_contender, share, probability)
    expect:
      format: csv
      rows: |
        user_id,rank,label,share,probability
        ann,1,L11,0.666666,0.000001
        ann,2,L1,0.03125,0.25
        ann,3,L2,0.03125,0.25
        ann,4,L3,0.03125,0.25
        ann,5,L4,0.03125,0.25
        ann,6,L5,0.03125,0.25
        ann,7,L6,0.03125,0.25
        ann,8,L7,0.03125,0.25
        ann,9,L8,0.03125,0.25
        ann,10,L9,0.03125,0.25
        bob,1,L1,0,0.5

  - name: a_withheld_label_is_listed_only_if_it_was_viewed
    model: withheld_labels
    given:
      - input: ref('int_labels')
        rows: [{label_id: 1, label: Health}, {label_id: 2, label: Religion}, {label_id: 3, label: Golf}]
      - input: ref('int_withheld_labels')
        rows: [{label_id: 1}, {label_id: 2}]
      - input: ref('int_views')
        rows: [{label_id: 1}, {label_id: 1}, {label_id: 3}]
    expect:
      rows: [{label: Health, views: 2}]
