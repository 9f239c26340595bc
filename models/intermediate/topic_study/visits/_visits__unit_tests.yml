# Times are microseconds: a minute is 60000000 and a day 86400000000. Topic set 9 holds topics 1 and 2.
unit_tests:
  - name: only_whole_periods_count
    model: int_topic_calendar
    overrides:
      vars: &pinned
        topic_events: page_views
        topic_start: null
        topic_period_days: 2
        topic_periods: 5
        min_topic_actions: 1
        short_gap_minutes: 1
        search_session_minutes: 1
    given:
      - input: ref('int_topic_searches')
        rows: []
      - input: ref('int_periods')
        rows: [{first_day_micros: 86400000000, log_end_micros: 691200000000}]
    expect:
      rows: [{start_micros: 86400000000, periods: 3, end_micros: 604800000000}]

  - name: users_need_more_than_the_minimum_in_two_periods
    model: int_topic_users
    overrides: {vars: *pinned}
    given:
      - input: ref('int_topic_searches')
        rows: []
      - input: ref('int_topic_calendar')
        rows: [{start_micros: 10, period_micros: 10, end_micros: 40}]
      - input: ref('int_users')
        rows: [{user_key: 1, is_outlier: false}, {user_key: 2, is_outlier: false}, {user_key: 3, is_outlier: true}]
      - input: ref('int_topic_actions')
        format: csv
        rows: |
          user_key,acted_micros
          1,10
          1,29
          2,9
          2,15
          2,30
          3,11
          3,12
    expect:
      format: csv
      rows: |
        user_key,early_actions,is_studied
        1,2,true
        2,1,false
        3,2,false

  - name: a_repeated_query_is_a_further_click_until_the_session_ends
    model: int_search_activity
    overrides: {vars: *pinned}
    given:
      - input: ref('int_search_actions')
        format: csv
        rows: |
          user_id,acted_micros,query,page_id
          ann,0,Red  Fox,1
          ann,60000000,red fox,2
          ann,60000001,owl,
          ann,120000002,owl,3
          ann,,owl,3
          ,5,one two three,1
    expect:
      format: csv
      rows: |
        user_id,queries,clicks,words,sessions,session_actions
        ann,4,4,5,2,6
        ,1,1,3,0,0

  - name: the_study_takes_its_periods_and_the_whole_log_passes_over_withheld_pages
    description: Periods are two days from time 10. User 2 is not studied, and user 3 is a crawler.
    model: int_trained_visits
    overrides: &with_extras
      vars: *pinned
      macros: {builds_extras: "true"}
    given:
      - input: ref('int_topic_calendar')
        rows: [{start_micros: 10, end_micros: 345600000010}]
      - input: ref('int_topic_users')
        rows:
          - {user_key: 1, is_studied: true, is_crawler: false}
          - {user_key: 2, is_studied: false, is_crawler: false}
          - {user_key: 3, is_studied: false, is_crawler: true}
      - input: ref('int_withheld_pages')
        rows: [{page_id: 7}]
      - input: ref('int_topic_visits')
        format: csv
        rows: |
          user_key,acted_micros,page_id
          1,9,1
          1,10,7
          1,172800000010,2
          2,10,3
          3,10,4
    expect:
      format: csv
      rows: |
        is_whole_log,period,page_id
        false,1,7
        false,2,2
        true,,1
        true,,2
        true,,3

  - name: a_transition_belongs_to_its_later_visit_and_is_long_at_the_gap
    model: int_user_transitions
    overrides: *with_extras
    given:
      - input: ref('int_page_labels')
        rows: [{page_id: 1, host_id: 1}, {page_id: 2, host_id: 2}]
      - input: ref('int_trained_visits')
        format: csv
        rows: |
          is_whole_log,period,user_key,acted_micros,tie_rank,page_id,topic_set_id
          false,1,1,0,3,1,2
          false,1,1,0,2,1,1
          false,1,1,0,1,1,1
          false,1,1,59999999,1,2,9
          false,2,1,119999999,1,2,1
          true,,1,5,1,1,2
    expect:
      format: csv
      rows: |
        period,is_short,is_cross_site,from_set_id,to_set_id,visits
        1,,false,,1,1
        1,true,false,1,1,1
        1,true,false,1,2,1
        1,true,true,2,9,1
        2,false,false,9,1,1
        ,,false,,2,1
