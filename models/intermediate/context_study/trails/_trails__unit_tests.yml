unit_tests:
  - name: a_trail_runs_to_the_next_start_or_the_end_of_its_window
    model: int_browse_trails
    given:
      - input: ref('int_views')
        format: csv
        rows: |
          window_key,position,viewed_micros,starts_trail,previous_trail_end_micros
          1,1,10,true,
          1,2,20,false,
          1,3,90,true,20
          1,4,95,false,
    expect:
      format: csv
      rows: |
        first_position,last_position,started_micros,ended_micros
        1,2,10,20
        3,4,90,95

  - name: a_candidate_ends_an_unbroken_run_in_the_current_period
    model: int_candidates
    overrides:
      vars: &pinned
        trail_timeout_minutes: 1
        history_end: null
        current_end: null
        outlier_share: 0.4
        outlier_min_daily_views: 5
        min_history_views: 2
        interaction_pages: 2
        min_labelled_share: 0.5
        folds: 2
        seed: 0
    given:
      - input: ref('int_periods')
        rows: [{split_micros: 4, current_end_micros: 8}]
      - input: ref('int_users')
        rows: [{user_key: 1, is_study_user: true}, {user_key: 2, is_study_user: false}]
      - input: ref('int_views')
        format: csv
        rows: |
          user_key,window_key,position,viewed_micros,extends_usable_run
          1,1,2,2,true
          1,1,3,3,true
          1,1,4,4,true
          1,1,5,5,false
          1,1,6,6,true
          1,1,7,7,true
          1,1,8,8,true
          2,2,2,5,true
          2,2,3,6,true
    expect:
      rows: [{window_key: 1, position: 4}, {window_key: 1, position: 7}]

  - name: a_future_is_open_at_its_start_and_closed_at_its_end
    description: >
      After time 10, the first horizon holds the views at 11 and 15, and the second also those at 16 and 20.
      Candidate 2 is the same, less one labelled view in a trail that had already started.
    model: int_future_checks
    overrides: {vars: *pinned}
    given:
      - input: ref('int_study_horizons')
        rows: [{horizon_id: 1, length_micros: 5, min_views: 2}, {horizon_id: 2, length_micros: 10, min_views: 5}]
      - input: ref('int_candidates')
        rows: [{candidate_id: 1, user_key: 1, viewed_micros: 10}, {candidate_id: 2, user_key: 1, viewed_micros: 10}]
      - input: ref('int_open_trail_futures')
        rows: [{candidate_id: 2, horizon_id: 1, views: 1, labelled_views: 1}]
      - input: ref('int_future_views')
        format: csv
        rows: |
          user_key,viewed_micros,label_id
          1,10,7
          1,11,
          1,15,7
          1,16,
          1,20,
          1,21,7
          2,17,7
    expect:
      format: csv
      rows: |
        candidate_id,horizon_id,has_enough_views,has_enough_labels
        1,1,true,true
        1,2,false,false
        2,1,false,false
        2,2,false,false

  - name: trails_open_at_the_terminal_view_are_counted_in_every_window
    model: int_open_trail_futures
    given:
      - input: ref('int_study_horizons')
        rows: [{horizon_id: 1, length_micros: 5}]
      - input: ref('int_candidates')
        rows: [{candidate_id: 1, user_key: 1, viewed_micros: 10}]
      - input: ref('int_future_views')
        format: csv
        rows: |
          user_key,window_key,trail_started_micros,viewed_micros,label_id
          1,1,8,10,7
          1,1,8,12,7
          1,1,8,16,7
          1,2,10,15,
          1,3,11,11,7
    expect:
      rows: [{candidate_id: 1, horizon_id: 1, views: 2, labelled_views: 1}]

  - name: trails_are_drawn_by_hash_and_dealt_into_whole_folds
    description: >
      Ann's hashes, at 2, 1, 3 ms, start 7ea0, ac69, ccb3; she keeps the first two. The user hashes start
      abcf (ann) and b98e (bob). Three trails leave one over, and the last is dropped.
    model: int_context_trails
    overrides: {vars: *pinned}
    given:
      - input: ref('int_users')
        rows: [{user_key: 1, user_id: ann}, {user_key: 2, user_id: bob}]
      - input: ref('int_normalised_urls')
        rows: [{url_id: 1, page: a.org}]
      - input: ref('int_candidate_checks')
        format: csv
        rows: |
          candidate_id,is_eligible
          1,true
          2,true
          3,true
          4,true
          5,false
      - input: ref('int_candidates')
        format: csv
        rows: |
          candidate_id,user_key,page_id,viewed_micros
          1,1,1,1999
          2,1,1,2000
          3,1,1,3000
          4,2,1,4000
          5,2,1,5000
    expect:
      format: csv
      rows: |
        trail_id,first_trail_id,fold,viewed_micros
        0,0,1,2000
        1,0,2,1999

  - name: a_candidate_is_eligible_only_if_every_future_passes_both_checks
    model: int_candidate_checks
    given:
      - input: ref('int_future_checks')
        format: csv
        rows: |
          candidate_id,horizon_id,has_enough_views,has_enough_labels
          1,1,true,true
          2,1,true,true
          2,2,false,true
          2,3,false,true
          3,1,true,true
          3,2,true,false
    expect:
      format: csv
      rows: |
        candidate_id,first_thin_horizon_id,has_enough_labels,is_eligible
        1,,true,true
        2,2,true,false
        3,,false,false

  - name: a_future_holds_a_study_users_informative_views_from_the_split_on
    description: A view keeps the start of its trail, even if the view that started it is in history or uninformative.
    model: int_future_views
    overrides:
      vars: {future_scope: later_trails}
    given:
      - input: ref('int_periods')
        rows: [{split_micros: 10}]
      - input: ref('int_users')
        rows: [{user_key: 1, is_study_user: true}, {user_key: 2, is_study_user: false}]
      - input: ref('int_views')
        format: csv
        rows: |
          user_key,window_key,position,viewed_micros,starts_trail,is_uninformative
          1,1,1,9,true,false
          1,1,2,10,false,false
          1,1,3,20,true,true
          1,1,4,21,false,false
          2,2,1,15,true,false
    expect:
      rows: [{viewed_micros: 10, trail_started_micros: 9}, {viewed_micros: 21, trail_started_micros: 20}]
