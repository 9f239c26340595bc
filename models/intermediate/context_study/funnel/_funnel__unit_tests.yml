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
