version: 2

unit_tests:
  - name: each_filter_counts_what_passes_all_before_it
    description: >
      User 1 is an outlier and user 2 lacks history. The current period is [100, 200). User 4's candidates fail at
      each horizon and on labels; user 3 has more eligible candidates than folds.
    model: int_funnel_counts
    overrides:
      vars: {folds: 2}
    given:
      - input: ref('int_users')
        format: csv
        rows: |
          user_key,views,is_outlier,is_study_user
          1,100,true,false
          2,1,false,false
          3,5,false,true
          4,5,false,true
      - input: ref('int_periods')
        rows: [{split_micros: 100, current_end_micros: 200}]
      - input: ref('int_study_horizons')
        rows: [{horizon_id: 1}, {horizon_id: 2}]
      - input: ref('int_views')
        format: csv
        rows: |
          user_key,viewed_micros,label_id,is_uninformative
          2,150,1,false
          3,99,1,false
          3,100,1,false
          3,101,1,false
          3,102,1,false
          3,200,1,false
          4,110,,true
          4,111,,false
          4,112,1,false
          4,113,1,false
          4,114,1,false
      - input: ref('int_candidates')
        format: csv
        rows: |
          candidate_id,user_key
          1,3
          2,3
          3,3
          4,4
          5,4
          6,4
      - input: ref('int_candidate_checks')
        format: csv
        rows: |
          candidate_id,first_thin_horizon_id,is_eligible
          1,,true
          2,,true
          3,,true
          4,1,false
          5,2,false
          6,,false
      - input: ref('int_context_trails')
        rows: [{user_key: 3}, {user_key: 3}]
    expect:
      format: csv
      rows: |
        filter_name,horizon_id,views,users
        log,0,111,4
        outliers,0,11,3
        history,0,10,2
        period,0,8,2
        informative,0,7,2
        labelled,0,6,2
        run,0,6,2
        future,1,5,2
        future,2,4,2
        future labels,0,3,1
        sample,0,2,1
        folds,0,2,1

  - name: each_horizon_is_a_step_and_a_short_log_points_to_max_study_hours
    description: Two horizons make 12 steps of the 11 filters. The period would otherwise name history_end.
    model: int_funnel_steps
    overrides:
      vars: {min_history_views: 2, interaction_pages: 2, min_labelled_share: 0.5, folds: 2}
    given:
      - input: ref('int_periods')
        rows: [{first_day_micros: 0, split_micros: 10, current_end_micros: 10}]
      - input: ref('int_suited_vars')
        rows: [{name: max_study_hours, value: "1"}, {name: preset, value: light}]
      - input: ref('int_study_horizons')
        rows: [{horizon_id: 2, horizon: long, min_views: 2}, {horizon_id: 1, horizon: short, min_views: 1}]
    expect:
      format: csv
      rows: |
        step,filter_name,horizon_id,setting
        1,log,0,data_dir
        2,outliers,0,outlier_share
        3,history,0,min_history_views
        4,period,0,max_study_hours
        5,informative,0,extra_uninformative_sites
        6,labelled,0,label_methods
        7,run,0,interaction_pages
        8,future,1,horizons
        9,future,2,horizons
        10,future labels,0,min_labelled_share
        11,sample,0,folds
        12,folds,0,folds
