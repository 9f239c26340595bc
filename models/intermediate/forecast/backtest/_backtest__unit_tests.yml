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

  - name: an_audience_is_scored_from_twenty_viewers_listed_or_not
    description: >
      Label 1 has 20 viewers and label 2 has 19. Views with no label do not count, nor does cut 7. User 21 was listed
      and did not come.
    model: int_backtest_audiences
    given:
      - &scored_and_unscored_cuts
        input: ref('int_cut_horizons')
        rows: [{cut_id: 1, horizon_id: 1, is_scored: true}, {cut_id: 7, horizon_id: 1, is_scored: false}]
      - *models
      - input: ref('int_outcomes')
        format: sql
        rows: |
          select cut_id, 1 as horizon_id, label_id, unnest(generate_series(1, viewers)) as user_key
          from (values (1, 1, 20), (1, 2, 19), (1, null, 20), (7, 1, 20)) as labels (cut_id, label_id, viewers)
      - input: ref('int_scored_chances')
        rows:
          - {cut_id: 1, horizon_id: 1, label_id: 1, user_key: 1, probability: 0.5}
          - {cut_id: 1, horizon_id: 1, label_id: 1, user_key: 21, probability: 0.25}
          - {cut_id: 1, horizon_id: 1, label_id: 2, user_key: 1, probability: 0.75}
      - input: ref('int_rival_scores')
        rows:
          - {cut_id: 1, model: own_frequency, label_id: 1, user_key: 1, score: 3}
          - {cut_id: 1, model: own_frequency, label_id: 2, user_key: 1, score: 4}
    expect:
      format: sql
      rows: |
        select
          1 as cut_id, 1 as horizon_id, model, 1 as label_id, range as user_key,
          case when range = 1 then first_score end as score, 1 as viewed
        from range(1, 21), (values ('blend', 0.5), ('own_frequency', 3)) as models (model, first_score)
        union all
        select 1, 1, 'blend', 1, 21, 0.25, 0

  - name: bands_are_tenths_from_the_least_likely_with_ties_in_user_order
    description: Of eleven pairs the first band has two, user 11 and then user 1, who viewed. It expects 0.125 + 0.25.
    model: int_calibration_bands
    given:
      - input: ref('int_scored_chances')
        format: sql
        rows: |
          select
            1 as cut_id, 1 as horizon_id, range as user_key, 1 as label_id,
            if(range = 11, 0.125, 0.25)::double as probability, if(range = 1, 1, 0) as viewed
          from range(11, 0, -1)
          union all
          select 2, 1, 1, 1, 0.5, 0
    expect:
      format: csv
      rows: |
        cut_id,band,lowest_probability,highest_probability,pairs,expected_viewers,actual_viewers
        1,1,0.125,0.25,2,0.375,1
        1,2,0.25,0.25,1,0.25,0
        1,3,0.25,0.25,1,0.25,0
        1,4,0.25,0.25,1,0.25,0
        1,5,0.25,0.25,1,0.25,0
        1,6,0.25,0.25,1,0.25,0
        1,7,0.25,0.25,1,0.25,0
        1,8,0.25,0.25,1,0.25,0
        1,9,0.25,0.25,1,0.25,0
        1,10,0.25,0.25,1,0.25,0
        2,1,0.5,0.5,1,0.5,0

  - name: a_users_scores_add_up_over_the_cuts
    description: User 1 has 0.5 + 0.25 over 1 + 2 cases.
    model: int_forecast_user_scores
    given:
      - input: ref('int_cut_user_scores')
        rows:
          - {cut_id: 1, user_key: 1, total: 0.5, cases: 1, covered_cases: 1}
          - {cut_id: 2, user_key: 1, total: 0.25, cases: 2, covered_cases: 1}
          - {cut_id: 1, user_key: 2, total: 0, cases: 1, covered_cases: 0}
    expect:
      rows:
        - {user_key: 1, total: 0.75, cases: 3, covered_cases: 2}
        - {user_key: 2, total: 0, cases: 1, covered_cases: 0}

  - name: rivals_count_the_views_before_a_scored_cut_whole_or_halved_each_week
    description: Frequency is 2 + 4, and recency 1.5 + 4 / 2. Day 0 comes after the cut.
    model: int_rival_scores
    given:
      - *scored_and_unscored_cuts
      - input: ref('int_cut_users')
        rows: [{cut_id: 1, user_key: 1}, {cut_id: 7, user_key: 1}]
      - input: ref('int_label_days')
        format: csv
        rows: |
          user_key,label_id,days_before,views,week_views
          1,1,0,9,9
          1,1,1,2,1.5
          1,1,8,4,4
          1,,1,9,9
    expect:
      rows:
        - {cut_id: 1, model: own_frequency, label_id: 1, score: 6}
        - {cut_id: 1, model: own_recency, label_id: 1, score: 3.5}

  - name: a_chance_is_scored_if_its_millionths_reach_min_probability
    description: 0.2499996 rounds up to 0.25, and 0.2499994 down to 0.249999.
    model: int_scored_chances
    overrides:
      vars: {min_probability: 0.25}
    given:
      - *scored_and_unscored_cuts
      - input: ref('int_outcomes')
        rows: [{cut_id: 1, horizon_id: 1, user_key: 1, label_id: 1}]
      - input: ref('int_label_chances')
        format: csv
        rows: |
          cut_id,horizon_id,user_key,label_id,probability
          1,1,1,1,0.5
          1,1,1,2,0.2499996
          1,1,1,3,0.2499994
          7,1,1,1,0.5
    expect:
      rows:
        - {cut_id: 1, label_id: 1, probability: 0.5, viewed: 1}
        - {cut_id: 1, label_id: 2, probability: 0.25, viewed: 0}
