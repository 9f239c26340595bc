# A day is 86400000000 microseconds, and an hour 3600000000.
unit_tests:
  - name: cuts_are_three_spans_and_four_weeks_with_a_history
    description: >
      An hour spans one day and 50 hours three. The log starts six hours into the ten days before `as_of`, so
      the cut nine days back has only 18 hours behind it.
    model: int_forecast_cuts
    given:
      - input: ref('int_horizons')
        rows: [{length_micros: 3600000000}, {length_micros: 180000000000}]
      - input: ref('int_as_of')
        rows: [{as_of_micros: 864000000000, first_micros: 21600000000}]
    expect:
      rows: [{cut_id: 0}, {cut_id: 1}, {cut_id: 2}, {cut_id: 3}, {cut_id: 6}, {cut_id: 7}]

  - name: an_earlier_cut_has_only_the_horizons_that_ended
    description: The horizon is 36 hours, so it spans two days.
    model: int_cut_horizons
    given:
      - input: ref('int_horizons')
        rows: [{horizon_id: 1, length_micros: 129600000000}]
      - input: ref('int_forecast_cuts')
        rows: [{cut_id: 0}, {cut_id: 1}, {cut_id: 2}, {cut_id: 6}, {cut_id: 7}]
    expect:
      rows:
        - {cut_id: 0, has_ended: false, is_scored: false}
        - {cut_id: 2, has_ended: true, is_scored: true}
        - {cut_id: 6, has_ended: true, is_scored: true}
        - {cut_id: 7, has_ended: true, is_scored: false}

  - name: days_count_back_from_as_of_without_stray_views_or_withheld_labels
    description: The view exactly a day before `as_of` is already known at cut 1. Day 0 is stray. User 5 is a crawler.
    model: int_forecast_views
    given:
      - input: ref('int_user_activity')
        rows: [{user_key: 2, is_crawler: false}, {user_key: 5, is_crawler: true}]
      - input: ref('int_as_of')
        rows: [{as_of_micros: 172800000005}]
      - input: ref('int_log_days')
        rows: [{day_number: 0, is_stray: true}, {day_number: 1, is_stray: false}]
      - input: ref('int_withheld_pages')
        rows: [{page_id: 9}]
      - input: ref('int_views')
        format: csv
        rows: |
          user_key,viewed_micros,page_id,label_id
          1,7,1,1
          2,86400000005,1,1
          3,86400000006,9,1
          4,86400000006,2,
          5,86400000006,1,1
    expect:
      format: csv
      rows: |
        user_key,days_before,label_id,is_usable
        2,1,1,true
        3,0,,true
        4,0,,false

  - name: a_view_an_hour_before_the_days_end_counts_half
    model: int_label_days
    given:
      - input: ref('int_forecast_views')
        format: csv
        rows: |
          user_key,label_id,days_before,micros_to_day_end,is_usable
          1,1,0,0,true
          1,1,0,3600000000,true
          1,1,1,7200000000,true
          1,,1,0,false
    expect:
      rows:
        - {days_before: 0, views: 2, hour_views: 1.5}
        - {days_before: 1, views: 1, hour_views: 0.25}

  - name: an_earlier_cut_samples_the_users_known_by_then
    description: >
      At cut 1 the log has two million label days, so half the users are drawn. User 3 came later, and so did the
      label days that would have made the sample smaller.
    model: int_cut_users
    given:
      - input: ref('int_forecast_cuts')
        rows: [{cut_id: 0}, {cut_id: 1}]
      - input: ref('int_visits')
        rows: [{days_before: 1, labels: 2000000}, {days_before: 0, labels: 8000000}]
      - input: ref('int_known_users')
        format: csv
        rows: |
          user_key,first_days_before,draw
          1,1,0.49
          2,1,0.5
          3,0,0.1
    expect:
      rows:
        - {cut_id: 0, user_key: 1}
        - {cut_id: 0, user_key: 2}
        - {cut_id: 0, user_key: 3}
        - {cut_id: 1, user_key: 1}

  - name: an_outcome_starts_after_the_cut_and_includes_the_horizons_end
    model: int_outcomes
    given:
      - input: ref('int_cut_horizons')
        rows: [{cut_id: 1, horizon_id: 1, cut_micros: 100, length_micros: 10}]
      - input: ref('int_cut_users')
        rows: [{cut_id: 1, cut_micros: 100, user_key: 1}]
      - input: ref('int_forecast_views')
        format: csv
        rows: |
          user_key,viewed_micros,label_id,is_usable
          1,100,1,true
          1,101,1,true
          1,102,2,true
          1,103,2,true
          1,110,2,true
          1,111,2,true
          1,105,,false
          2,105,1,true
    expect:
      rows:
        - {label_id: 1, views: 1, share: 0.25}
        - {label_id: 2, views: 3, share: 0.75}

  - name: a_known_user_spans_their_visits_and_draws_by_the_md5_of_their_id
    description: The MD5 of "abc" starts with 90015098, which is 2416005272 of 2 ^ 32. User 2 has no visit.
    model: int_known_users
    given:
      - input: ref('int_windows')
        rows: [{user_key: 1, user_id: abc}, {user_key: 1, user_id: abc}, {user_key: 2, user_id: bob}]
      - input: ref('int_visits')
        rows:
          - {user_key: 1, days_before: 3, first_micros: 10, last_micros: 20}
          - {user_key: 1, days_before: 0, first_micros: 30, last_micros: 40}
    expect:
      format: sql
      rows: |
        select
          1 as user_key, 'abc' as user_id, 3 as first_days_before, 10 as first_micros, 40 as last_micros,
          2416005272 / 4294967296 as draw

  - name: a_user_with_only_withheld_views_came_back_to_no_label
    model: int_returns
    given:
      - input: ref('int_outcomes')
        rows: [{user_key: 1, label_id: 1}, {user_key: 1, label_id: 2}, {user_key: 2, label_id: null}]
    expect:
      rows: [{user_key: 1, labels: 2}, {user_key: 2, labels: 0}]

  - name: a_visit_counts_withheld_views_but_not_as_a_label
    description: Day 0 has 2 + 1 views, of which the one is withheld.
    model: int_visits
    given:
      - input: ref('int_label_days')
        format: csv
        rows: |
          user_key,days_before,label_id,views,first_micros,last_micros,hour_views,timely_views
          1,0,1,2,20,30,1,0.5
          1,0,,1,40,40,0.5,0.25
          1,1,,1,10,10,1,1
    expect:
      format: csv
      rows: |
        days_before,labels,views,first_micros,last_micros,hour_views,timely_views
        0,1,3,20,40,1.5,0.75
        1,0,1,10,10,1,1
