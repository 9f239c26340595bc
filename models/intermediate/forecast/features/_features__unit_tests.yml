unit_tests:
  - name: users_are_dealt_into_folds_and_served_from_their_last_usable_view
    model: int_forecast_anchors
    overrides:
      vars: &pinned {interaction_pages: 2, max_labels: 100}
    given:
      - input: ref('int_context_trails')
        rows:
          - {trail_id: 0, first_trail_id: 0, user_key: 9}
          - {trail_id: 1, first_trail_id: 0, user_key: 9}
          - {trail_id: 2, first_trail_id: 2, user_key: 4}
      - input: ref('int_views')
        format: csv
        rows: |
          user_key,window_key,position,viewed_micros,label_id,starts_trail
          1,1,1,10,7,true
          1,1,2,20,7,true
          1,1,3,20,8,false
          1,1,4,30,,false
          2,2,1,10,,true
          3,3,1,10,7,true
          3,3,9,11,7,false
    expect:
      format: csv
      rows: |
        trail_id,user_key,user_fold,position,interaction_pages
        0,9,1,,
        1,9,1,,
        2,4,2,,
        -1,1,0,3,1
        -3,3,0,9,2

  # The second anchor is an hour after the first: at an hour's half-life label 7 counts 2 / 2 + 1, and 8 counts 1 / 2.
  - name: own_views_count_up_to_the_anchor_and_a_day_counts_once
    model: int_own_lists
    given:
      - input: ref('int_forecast_anchors')
        rows:
          - {trail_id: 0, user_key: 1, window_key: 1, position: 2, viewed_micros: 1}
          - {trail_id: 1, user_key: 1, window_key: 1, position: 4, viewed_micros: 3600000001}
      - input: ref('int_views')
        format: csv
        rows: |
          user_key,window_key,position,viewed_micros,label_id
          1,1,1,1,7
          1,1,2,1,7
          1,1,3,1,8
          1,1,4,3600000001,7
          1,1,5,3600000002,9
          2,2,1,1,9
    expect:
      rows:
        - {trail_id: 0, feature: recent_hour, label_ids: "[7]", counts: "[2000]"}
        - {trail_id: 0, feature: recent_day, label_ids: "[7]", counts: "[2000]"}
        - {trail_id: 0, feature: recent_week, label_ids: "[7]", counts: "[2000]"}
        - {trail_id: 0, feature: habit, label_ids: "[7]", counts: "[1000]"}
        - {trail_id: 1, feature: recent_hour, label_ids: "[7, 8]", counts: "[2000, 500]"}
        - {trail_id: 1, feature: recent_day, label_ids: "[7, 8]", counts: "[2943, 972]"}
        - {trail_id: 1, feature: recent_week, label_ids: "[7, 8]", counts: "[2992, 996]"}
        - {trail_id: 1, feature: habit, label_ids: "[7, 8]", counts: "[1000, 1000]"}

  - name: onward_counts_next_views_within_a_trail_before_the_cutoff
    model: int_onward_lists
    given:
      - input: ref('int_forecast_anchors')
        rows: [{page_id: 5}]
      - &cutoffs
        input: ref('int_forecast_cutoffs')
        rows: [{is_serving: false, cutoff_micros: 10}, {is_serving: true, cutoff_micros: 99}]
      - &users
        input: ref('int_users')
        rows: [{user_key: 1, is_outlier: false}, {user_key: 2, is_outlier: true}]
      - &views
        input: ref('int_views')
        format: csv
        rows: |
          user_key,window_key,position,viewed_micros,page_id,label_id,extends_usable_run
          1,1,1,1,5,7,false
          1,1,2,2,6,8,true
          1,1,3,3,5,7,true
          1,1,4,9,5,7,false
          1,1,5,10,4,9,true
          2,2,1,1,5,7,false
          2,2,2,2,6,8,true
    expect:
      rows:
        - {is_serving: false, page_id: 5, label_ids: "[8]", counts: "[1]"}
        - {is_serving: true, page_id: 5, label_ids: "[8, 9]", counts: "[1, 1]"}

  - name: popularity_leaves_out_outliers_and_for_serving_withheld_labels
    model: int_popular_lists
    overrides:
      vars: *pinned
    given:
      - *cutoffs
      - *users
      - *views
      - input: ref('int_withheld_labels')
        rows: [{label_id: 7}]
    expect:
      rows:
        - {is_serving: false, label_ids: "[7, 8]", counts: "[3, 1]", views: 4}
        - {is_serving: true, label_ids: "[8, 9]", counts: "[1, 1]", views: 5}

  - name: a_candidate_is_in_some_top_ten_and_has_its_share_in_every_list
    model: int_forecast_features
    given:
      - input: ref('int_forecast_anchors')
        rows: [{trail_id: 0, user_fold: 1}]
      - input: ref('int_feature_lists')
        rows:
          - {trail_id: 0, feature: none, label_ids: "[11]", counts: "[1]", total: 1}
          - trail_id: 0
            feature: social
            label_ids: "[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]"
            counts: "[4, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1]"
            total: 40
    expect:
      format: csv
      rows: |
        label_id,none_share,social_share,task_share
        1,0,0.1,0
        2,0,0.05,0
        3,0,0.05,0
        4,0,0.05,0
        5,0,0.05,0
        6,0,0.05,0
        7,0,0.05,0
        8,0,0.05,0
        9,0,0.05,0
        10,0,0.05,0
        11,1,0.025,0
