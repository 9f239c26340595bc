# Times are microseconds: a minute is 60000000 and a day 86400000000. Topic set -1 holds topics 1 and 2.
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
        smoothing: 0.5
        search_session_minutes: 1
        topic_user_prior: 2
        topic_group_prior: 2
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

  - name: a_step_belongs_to_its_later_visit_and_is_long_at_the_gap
    model: int_topic_steps
    overrides: {vars: *pinned}
    given:
      - input: ref('int_topic_calendar')
        rows: [{start_micros: 0, period_micros: 100000000}]
      - input: ref('int_studied_visits')
        format: csv
        rows: |
          user_key,acted_micros,tie_rank,topic_set_id
          1,0,3,2
          1,0,2,1
          1,0,1,1
          1,59999999,1,-1
          1,119999999,1,1
    expect:
      format: csv
      rows: |
        period,is_short,from_set_id,to_set_id,visits
        1,,,1,1
        1,true,1,1,1
        1,true,1,2,1
        1,true,2,-1,1
        2,false,-1,1,1

  - name: a_transition_is_shared_between_pairs_and_pooled
    model: int_topic_moves
    given:
      - &sets
        input: ref('int_topic_sets')
        format: csv
        rows: |
          topic_set_id,topic_id,share
          1,1,1
          2,2,1
          3,3,1
          -1,1,0.5
          -1,2,0.5
      - input: ref('int_topic_trainings')
        rows: [{training_id: 1, period: 1}]
      - input: ref('int_topic_groups')
        rows: [{training_id: 1, user_key: 1, group_topic_id: 1}, {training_id: 1, user_key: 2, group_topic_id: 2}]
      - input: ref('int_topic_steps')
        format: csv
        rows: |
          user_key,period,is_short,from_set_id,to_set_id,visits
          1,1,true,-1,1,3
          2,1,false,1,1,1
          2,2,true,1,2,9
    expect:
      format: csv
      rows: |
        pool_key,from_topic_id,to_topic_id,short_weight,long_weight
        1,1,1,1.5,0
        1,2,1,1.5,0
        2,1,1,0,1
        -1,1,1,1.5,0
        -1,2,1,1.5,0
        -2,1,1,0,1
        0,1,1,1.5,1
        0,2,1,1.5,0

  # The marginal model gives topics 1, 2 and 3 the probabilities 4/6, 1/6 and 1/6. After topic 1, markov gives 8/24,
  # 11/24 and 5/24. After topic 2 nothing was seen. After both, the means in 96ths are 48, 30 and 18
  # for markov; 40, 43 and 13 after a short gap; and 40, 19 and 37 after a long one.
  - name: each_model_backs_off_to_the_coarser_one
    model: int_topic_predictions
    overrides: {vars: *pinned}
    given:
      - *sets
      - input: ref('int_study_topics')
        rows: [{topics: 3, first_topic_id: 1}]
      - input: ref('int_topic_marginals')
        rows: [{training_id: 1, pool_key: 1, topic_id: 1, share: 1}]
      - input: ref('int_topic_origins')
        rows: [{training_id: 1, pool_key: 1, from_topic_id: 1, short_weight: 3, long_weight: 1}]
      - input: ref('int_topic_moves')
        format: csv
        rows: |
          training_id,pool_key,from_topic_id,to_topic_id,short_weight,long_weight
          1,1,1,2,3,0
          1,1,1,3,0,1
      - input: ref('int_topic_questions')
        format: csv
        rows: |
          training_id,pool_key,from_set_id
          1,1,1
          1,1,2
          1,1,-1
    expect:
      format: csv
      rows: |
        from_set_id,marginal_topic_id,markov_topic_id,short_topic_id,long_topic_id
        1,1,2,2,3
        2,1,1,1,1
        -1,1,1,2,1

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

  - name: a_users_steps_pass_over_withheld_pages
    model: int_user_steps
    given:
      - input: ref('int_topic_users')
        rows: [{user_key: 1, is_crawler: false}, {user_key: 3, is_crawler: true}]
      - input: ref('int_withheld_pages')
        rows: [{page_id: 9}]
      - input: ref('int_topic_visits')
        format: csv
        rows: |
          user_key,acted_micros,page_id,topic_set_id
          1,1,1,1
          1,2,9,3
          1,3,2,2
          1,4,9,3
          2,1,9,3
          3,1,1,1
    expect:
      format: csv
      rows: |
        user_key,from_set_id,to_set_id,visits,holds_last_visit
        1,,1,1,false
        1,1,2,1,true

  - name: a_topic_of_withheld_pages_alone_is_not_shown
    description: Topic 1 is a withheld label. A withheld page is listed under 2 and 3, and only 3 has other visits.
    model: int_next_topic_marginals
    given:
      - input: ref('int_withheld_labels')
        rows: [{label_id: 1}]
      - input: ref('int_withheld_listings')
        rows: [{listing_id: 9}]
      - input: ref('int_listing_topics')
        format: sql
        rows: select 9 as listing_id, -1 as topic_set_id
      - input: ref('int_topic_users')
        rows: [{user_key: 1, is_outlier: false}]
      - input: ref('int_user_topics')
        rows: [{user_key: 1, topic_id: 3, weight: 1}]
      - input: ref('int_topic_sets')
        format: csv
        rows: |
          topic_set_id,topic_id,topic_count,is_listed_topic
          1,1,1,true
          2,2,1,true
          3,3,1,true
          4,4,1,true
          -1,2,2,true
          -1,3,2,true
    expect:
      rows:
        - {topic_id: 1, shown_topic_id: 0}
        - {topic_id: 2, shown_topic_id: 0}
        - {topic_id: 3, shown_topic_id: 3}
        - {topic_id: 4, shown_topic_id: 4}
