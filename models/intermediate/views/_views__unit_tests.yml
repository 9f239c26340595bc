# Times are microseconds: a minute is 60000000 and a day 86400000000.
unit_tests:
  - name: rows_that_share_a_user_and_time_are_simultaneous
    model: int_simultaneous_rows
    given:
      - input: ref('stg_page_views')
        format: csv
        rows: |
          user_id,viewed_at,url,set_aside_reason
          ann,2024-01-01 10:00:00,a,
          ann,2024-01-01 10:00:00,b,
          ann,2024-01-01 10:00:00,,no url
          ann,2024-01-01 10:00:01,c,
          bob,2024-01-01 10:00:00,d,
    expect:
      rows: [{url: a}, {url: b}]

  - name: ties_sort_by_sequence_page_and_window_and_equal_rows_are_duplicates
    description: Of the two spellings of b.org in window x, the one in the first file is kept.
    model: int_tied_rows
    given:
      - &windows
        input: ref('int_windows')
        format: csv
        rows: |
          user_id,window_id,user_key,window_key
          ann,x,1,1
          ann,y,1,2
      - &urls
        input: ref('int_urls')
        format: csv
        rows: |
          url,page,page_id,set_aside_reason
          b.org,b.org,1,
          www.b.org,b.org,1,
          a.org,a.org,2,
          localhost,,,not a public host
      - input: ref('int_simultaneous_rows')
        format: csv
        rows: |
          user_id,window_id,viewed_at,sequence,url,source_file
          ann,x,2024-01-01,0,www.b.org,1
          ann,x,2024-01-01,0,b.org,2
          ann,y,2024-01-01,0,b.org,3
          ann,y,2024-01-01,0,a.org,4
          ann,x,2024-01-01,1,a.org,5
          ann,x,2024-01-01,0,localhost,6
    expect:
      format: csv
      rows: |
        source_file,tie_rank,is_duplicate
        4,1,false
        1,2,false
        2,2,true
        3,3,false
        5,4,false

  - name: a_view_is_a_readable_row_on_a_public_page_that_repeats_no_other
    model: int_distinct_views
    given:
      - *windows
      - *urls
      - input: ref('int_page_labels')
        rows: [{page_id: 1, usable_label_id: 7}, {page_id: 2}]
      - input: ref('int_tied_rows')
        format: csv
        rows: |
          user_key,window_key,viewed_micros,page_id,tie_rank,is_duplicate
          1,2,1000000,2,1,false
          1,1,1000000,1,2,false
          1,1,1000000,1,2,true
      - input: ref('stg_page_views')
        format: csv
        rows: |
          user_id,window_id,viewed_at,url,set_aside_reason
          ann,x,1970-01-01 00:00:01,b.org,
          ann,x,1970-01-01 00:00:01,www.b.org,
          ann,y,1970-01-01 00:00:01,a.org,
          ann,y,1970-01-01 00:00:02,www.b.org,
          ann,y,1970-01-01 00:00:03,localhost,
          ann,y,1970-01-01 00:00:04,a.org,unreadable sequence
    expect:
      format: csv
      rows: |
        window_key,viewed_micros,page_id,label_id,tie_rank
        2,1000000,2,,1
        1,1000000,1,7,2
        2,2000000,1,7,1

  - name: a_gap_of_the_timeout_starts_a_trail
    model: int_views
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
      - input: ref('int_distinct_views')
        format: csv
        rows: |
          window_key,viewed_micros,tie_rank,label_id
          1,0,1,7
          1,59999999,2,
          1,59999999,1,7
          1,119999999,1,7
          2,1,1,7
    expect:
      format: csv
      rows: |
        window_key,position,tie_rank,starts_trail,extends_usable_run,previous_trail_end_micros
        1,1,1,true,false,
        1,2,1,false,true,
        1,3,2,false,false,
        1,4,1,true,false,59999999
        2,1,1,true,false,

  - name: stray_days_do_not_move_the_periods
    description: Day 900 is stray. Of the other 1,000 views, day 0 holds exactly a thousandth, day 3 reaches half and day 5 reaches 999.
    model: int_periods
    overrides: {vars: *pinned}
    given:
      - input: ref('int_study_horizons')
        rows: [{length_micros: 1}, {length_micros: 86400000000}]
      - input: ref('int_log_days')
        format: csv
        rows: |
          day_number,events
          0,1
          2,200
          3,299
          5,499
          90,1
          900,9
    expect:
      rows:
        - first_day_micros: 172800000000
          split_micros: 259200000000
          current_end_micros: 432000000000
          log_end_micros: 518400000000

  - name: a_small_piece_far_from_the_rest_is_stray
    description: >
      Without the outlier, user 9, there are 200 views. Day 0 is a piece with 0.5% of them, and day 500 one with 1%.
      Day 290 is just near enough to join day 200. The outlier's days 90 and 150 join no pieces, and its days 380 and 381
      are 90 and 91 days from one.
    model: int_log_days
    given:
      - input: ref('int_user_activity')
        rows: [{user_key: 1, is_outlier: false}, {user_key: 9, is_outlier: true}]
      - input: ref('int_user_days')
        format: csv
        rows: |
          user_key,day_number,events
          1,0,1
          9,0,1000
          9,90,1000
          9,150,1000
          1,200,196
          1,290,1
          9,380,1000
          9,381,1000
          1,500,2
    expect:
      format: csv
      rows: |
        day_number,views,events,is_stray
        0,1001,1,true
        90,1000,0,true
        150,1000,0,false
        200,196,196,false
        290,1,1,false
        380,1000,0,false
        381,1000,0,true
        500,2,2,false

  - name: as_of_is_the_last_view_that_is_not_stray
    model: int_as_of
    given:
      - &no_window
        input: ref('stg_log_window')
        rows: [{as_of_micros: null}]
      - &days
        input: ref('int_log_days')
        format: csv
        rows: |
          first_micros,last_micros,is_stray
          1,2,true
          10,20,false
          30,40,false
          98,99,true
    expect:
      rows: [{as_of_micros: 40, first_micros: 10}]

  - name: the_end_of_the_window_is_as_of
    model: int_as_of
    given:
      - input: ref('stg_log_window')
        rows: [{as_of_micros: 100}]
      - *days
    expect:
      rows: [{as_of_micros: 100, first_micros: 10}]

  - name: an_empty_log_has_a_row_with_no_as_of
    model: int_as_of
    given:
      - *no_window
      - input: ref('int_log_days')
        rows: []
    expect:
      rows: [{as_of_micros: null, first_micros: null}]

  - name: outliers_outdo_the_next_user_and_have_a_busy_day
    description: With five users k is 2, so the bar is the third user's 4 views. User 2 passes it, but slowly.
    model: int_user_activity
    overrides: {vars: *pinned}
    given:
      - input: ref('int_user_days')
        format: csv
        rows: |
          user_key,events
          1,9
          2,4
          2,4
          3,4
          4,4
          5,1
    expect:
      rows: &activity
        - {user_key: 1, views: 9, is_outlier: true}
        - {user_key: 2, views: 8, is_outlier: false}
        - {user_key: 3, views: 4, is_outlier: false}
        - {user_key: 4, views: 4, is_outlier: false}
        - {user_key: 5, views: 1, is_outlier: false}

  - name: a_crawler_is_far_busier_than_nine_users_in_ten
    description: Of twenty users, eighteen stay within 20 views a day, so the limit is 600.
    model: int_user_activity
    overrides: {vars: *pinned}
    given:
      - input: ref('int_user_days')
        format: sql
        rows: |
          select range as user_key, case range when 0 then 601 when 1 then 600 else 20 end as events from range(20)
    expect:
      rows: [
        {is_crawler: true}, &person {is_crawler: false}, *person, *person, *person, *person, *person, *person, *person,
        *person, *person, *person, *person, *person, *person, *person, *person, *person, *person, *person,
      ]

  - name: a_study_user_is_no_outlier_and_has_enough_history
    model: int_users
    overrides: {vars: *pinned}
    given:
      - input: ref('int_periods')
        rows: [{split_micros: 10}]
      - input: ref('int_windows')
        rows: [{user_key: 1}, {user_key: 1}, {user_key: 2}, {user_key: 3}, {user_key: 4}, {user_key: 5}]
      - input: ref('int_user_activity')
        rows: *activity
      - input: ref('int_views')
        format: csv
        rows: |
          user_key,viewed_micros
          1,1
          1,2
          2,1
          2,9
          3,1
          3,10
    expect:
      format: csv
      rows: |
        user_key,views,history_views,is_outlier,is_study_user
        1,9,2,true,false
        2,8,2,false,true
        3,4,1,false,false
        4,4,0,false,false
        5,1,0,false,false

  - name: nine_usable_views_in_ten_make_one_label
    description: The crawler's view and the one with no label do not count.
    model: int_label_spread
    given:
      - input: ref('int_user_activity')
        rows: [{user_key: 2, is_crawler: true}]
      - input: ref('int_views')
        rows: [
          &view {user_key: 1, label_id: 1}, *view, *view, *view, *view, *view, *view, *view, *view,
          {user_key: 1, label_id: 2}, {user_key: 1}, {user_key: 2, label_id: 2},
        ]
    expect:
      rows: [{largest_share: 0.9, is_one_label: true}]

  - name: a_short_log_of_light_users_calls_for_three_vars
    description: Nine days, split after four, leave room for a day's future but not for a week's. 9 // 4 is 2.
    model: int_suited_vars
    overrides: {vars: {preset: paper, topic_period_days: 7}}
    given:
      - input: ref('int_periods')
        rows:
          - first_day_micros: 0
            split_micros: 345600000000
            current_end_micros: 172800000000
            log_end_micros: 777600000000
            longest_horizon_micros: 604800000000
      - input: ref('int_users')
        rows: [{history_views: 100}, {history_views: 99}, {history_views: 0}]
      - input: ref('int_horizons')
        rows: [{length_micros: 3600000000}, {length_micros: 86400000000}, {length_micros: 604800000000}]
    expect:
      rows:
        - {name: preset, value: light}
        - {name: max_study_hours, value: "24"}
        - {name: topic_period_days, value: "2"}

  - name: horizons_are_numbered_by_length_and_then_by_name
    description: An hour is 3600000000 microseconds.
    model: int_horizons
    overrides:
      vars:
        horizons:
          next: {hours: 2, min_views: 5}
          later: {hours: 2, min_views: 3}
          soon: {hours: 0.5, min_views: 0}
    given: []
    expect:
      format: csv
      rows: |
        horizon_id,horizon,length_micros,min_views
        1,soon,1800000000,0
        2,later,7200000000,3
        3,next,7200000000,5

  - name: the_study_keeps_a_horizon_of_exactly_max_study_hours
    model: int_study_horizons
    overrides: {vars: {max_study_hours: 1}}
    given:
      - input: ref('int_horizons')
        rows: [{horizon_id: 1, length_micros: 3600000000}, {horizon_id: 2, length_micros: 3600000001}]
    expect:
      rows: [{horizon_id: 1}]

  - name: a_users_day_ends_just_before_midnight
    description: A day is 86400000000 microseconds.
    model: int_user_days
    given:
      - input: ref('int_views')
        format: csv
        rows: |
          user_key,viewed_micros
          1,5
          1,86399999999
          1,86400000000
          2,7
    expect:
      format: csv
      rows: |
        user_key,day_number,events,first_micros,last_micros
        1,0,2,5,86399999999
        1,1,1,86400000000,86400000000
        2,0,1,7,7

  - name: keys_sort_as_the_ids_do_and_skip_users_outside_the_logs_window
    description: Ids are text, so 10 comes before 9.
    model: int_windows
    given:
      - input: ref('stg_page_views')
        rows:
          - {user_id: "9", window_id: a}
          - {user_id: "10", window_id: b}
          - {user_id: "10", window_id: a}
          - {user_id: "10", window_id: a, is_outside_log_window: false}
          - {user_id: "1", window_id: a, is_outside_log_window: true}
          - {user_id: "", window_id: a}
    expect:
      rows:
        - {user_id: "10", window_id: a, user_key: 1, window_key: 1}
        - {user_id: "10", window_id: b, user_key: 1, window_key: 2}
        - {user_id: "9", window_id: a, user_key: 2, window_key: 3}
