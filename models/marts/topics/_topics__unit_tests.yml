# Topic set 9 holds topics 1 and 2.
unit_tests:
  - name: a_withheld_topic_is_neither_counted_nor_a_group
    model: user_topic_summary
    given:
      - input: ref('int_topic_sets')
        format: csv
        rows: |
          topic_set_id,topic_id
          1,1
          2,2
          9,1
          9,2
      - &users
        input: ref('int_topic_users')
        rows: [{user_key: 1, user_id: ann}]
      - &labels
        input: ref('int_labels')
        rows: [{label_id: 1, label: Health}, {label_id: 2, label: News}, {label_id: 3, label: Sports}]
      - input: ref('int_withheld_labels')
        rows: [{label_id: 1}]
      - input: ref('int_search_activity')
        rows: []
      - input: ref('int_topic_weights')
        rows:
          - {is_whole_log: true, user_key: 1, topic_id: 1, weight: 2.5}
          - {is_whole_log: true, user_key: 1, topic_id: 2, weight: 1.5}
      - input: ref('int_user_transitions')
        format: csv
        rows: |
          is_whole_log,user_key,from_set_id,to_set_id,visits
          true,1,,1,1
          true,1,1,9,1
          true,1,9,1,1
          true,1,1,2,1
          false,1,1,2,1
    expect:
      rows: [{user_id: ann, queries: 0, visits: 4, topics: 1, topic_shifts: 1, topic_group: News}]

  - name: next_topics_leave_no_trace_of_the_withheld
    model: next_topics
    overrides:
      vars: &pinned {max_next_topics: 2, topic_events: page_views, min_topic_actions: 4}
    given:
      - *users
      - *labels
      - input: ref('int_coming_topics')
        format: csv
        rows: |
          user_key,topic_id,is_withheld,probability
          1,,true,0.25
          1,1,true,0.25
          1,2,false,0.125
          1,3,false,0.375
    expect:
      rows: [{rank: 1, topic: Sports, probability: 0.75}, {rank: 2, topic: News, probability: 0.25}]

  - name: figure_1_trains_on_period_1_and_tests_on_the_first_two
    model: topic_figure_1
    given:
      - input: ref('topic_model_scores')
        format: csv
        rows: |
          model,cohort,train_from,train_to,test_period,visits,f1
          markov,individual,1,1,1,8,1
          markov,individual,1,1,2,4,0.5
          markov,group,1,1,2,4,0.25
          markov,population,1,1,2,4,0.125
          markov,individual,1,1,3,4,0.75
    expect:
      format: csv
      rows: |
        model,test_period,visits,individual_f1,group_f1,population_f1
        markov,1,8,1,,
        markov,2,4,0.5,0.25,0.125

  - name: figure_2_trains_markov_from_period_1_and_tests_on_the_last
    model: topic_figure_2
    given:
      - &three_periods
        input: ref('int_topic_calendar')
        rows: [{periods: 3}]
      - &scores
        input: ref('topic_model_scores')
        format: csv
        rows: |
          model,cohort,train_from,train_to,test_period,f1
          markov,individual,1,1,3,0.5
          markov,group,1,1,3,0.25
          markov,population,1,1,3,0.125
          markov,individual,1,2,3,0.625
          markov,group,2,2,3,0.75
          markov,individual,1,1,2,1
          marginal,individual,1,1,3,1
    expect:
      format: csv
      rows: |
        training_periods,test_period,individual_f1,group_f1,population_f1
        1,3,0.5,0.25,0.125
        2,3,0.625,,

  - name: figure_3_trains_markov_on_one_period_and_tests_on_the_last
    model: topic_figure_3
    given:
      - *three_periods
      - *scores
    expect:
      format: csv
      rows: |
        train_period,periods_apart,individual_f1,group_f1,population_f1
        1,2,0.5,0.25,0.125
        2,1,,0.75,

  - name: the_logs_statistics_count_each_page_once_and_pool_the_searches
    description: >
      Two pages hold 2 + 1 topics. The studied users have 1, 2 and 3 topics. Four queries hold 10 words, and two
      sessions 7 actions.
    model: topic_log_statistics
    given:
      - &sets
        input: ref('int_topic_sets')
        format: csv
        rows: |
          topic_set_id,topic_id,share
          1,1,1
          3,3,1
          9,1,0.5
          9,2,0.5
      - input: ref('int_topic_visits')
        rows: [{page_id: 1, topic_set_id: 9}, {page_id: 1, topic_set_id: 9}, {page_id: 2, topic_set_id: 1}]
      - input: ref('int_user_transitions')
        format: csv
        rows: |
          is_whole_log,user_key,to_set_id
          false,1,1
          true,1,3
          false,2,1
          false,2,9
          false,3,3
          false,3,9
      - input: ref('int_search_activity')
        format: csv
        rows: |
          queries,clicks,words,sessions,session_actions
          3,2,7,1,5
          1,1,3,1,2
    expect:
      format: csv
      rows: |
        topics_per_url,topics_per_user,topics_per_user_sd,queries,clicks,words_per_query,sessions,actions_per_session
        1.5,2,1,4,3,2.5,2,3.5

  - name: a_split_is_thin_under_30_users_or_1000_visits
    model: topic_model_comparison
    given:
      - input: ref('int_topic_scores')
        format: csv
        rows: |
          users,visits
          30,1000
          29,1000
          30,999
    expect:
      format: csv
      rows: |
        users,visits,is_thin
        30,1000,false
        29,1000,true
        30,999,true

  - name: each_gap_class_is_scored_on_its_own_visits
    description: >
      After a short gap, 4 visits hold 12 topics and 3 are hits, each on a page of 3 topics. F1 is 2 * 3 / (4 + 12).
    model: topic_scores_by_gap
    given:
      - input: ref('int_paper_outcomes')
        format: csv
        rows: |
          is_short,visits,topic_count,hits
          true,3,3,3
          true,1,3,0
          false,2,1,0
    expect:
      format: csv
      rows: |
        gap,visits,precision,recall,f1,overlap
        short,4,0.75,0.25,0.375,0.25
        long,2,0,0,0,0

  - name: a_topics_precision_is_of_its_predictions_and_its_recall_of_its_visits
    description: >
      Health is predicted 4 times and visited 12, with 3 hits, so F1 is 2 * 3 / 16. News is never predicted, and Sports
      is predicted 9 times but visited only when it was not.
    model: topic_scores_by_topic
    given:
      - *labels
      - *sets
      - input: ref('int_topic_splits')
        rows: [{split_id: 1}]
      - input: ref('int_paper_outcomes')
        format: csv
        rows: |
          split_id,to_set_id,predicted_topic_id,visits
          1,9,1,3
          1,3,1,1
          1,1,3,9
    expect:
      format: csv
      rows: |
        topic,visits,predictions,hits,precision,recall,f1
        Health,12,4,3,0.75,0.25,0.375
        News,3,0,0,,0,0
        Sports,1,9,0,0,0,0

  - name: a_topics_share_is_of_the_whole_log_and_again_of_the_study
    description: Of 4 visits, Health has 2 + 2 / 2 and News 2 / 2. The study holds only visits to Health.
    model: topic_shares
    given:
      - *labels
      - *sets
      - input: ref('int_topic_visits')
        format: csv
        rows: |
          user_key,topic_set_id
          1,9
          1,9
          1,1
          2,1
      - input: ref('int_user_transitions')
        format: csv
        rows: |
          is_whole_log,to_set_id,visits
          false,1,2
          true,9,2
    expect:
      format: csv
      rows: |
        topic,visits,share,users,studied_share
        Health,3,0.75,2,1
        News,1,0.25,1,0

  - name: table_2_is_the_populations_transitions_in_period_1_unsmoothed
    description: Of 4 transitions from Health, 2 + 1 go to News. Pool 2 is a group, and pool 3 has another training.
    model: topic_transitions
    given:
      - *labels
      - input: ref('int_topic_splits')
        format: csv
        rows: |
          training_id,scope,test_period
          1,all,1
          1,all,2
          1,cross_site,1
          2,all,3
      - input: ref('int_topic_pools')
        format: csv
        rows: |
          pool_id,training_id,cohort
          1,1,population
          2,1,group
          3,2,population
      - input: ref('int_pool_transitions')
        format: csv
        rows: |
          pool_id,from_topic_id,to_topic_id,short_weight,long_weight
          1,1,1,1,0
          1,1,2,2,1
          1,2,1,0,0.5
          2,1,1,8,0
          3,1,1,8,0
    expect:
      format: csv
      rows: |
        from_topic,to_topic,probability,transitions
        Health,Health,0.25,1
        Health,News,0.75,3
        News,Health,1,0.5

  - name: a_study_that_tests_only_on_its_training_says_why
    description: >
      Split 1 tests on its training period, and split 2 has no outcomes. The whole log adds no visit or topic.
    model: topic_study
    overrides: {vars: *pinned}
    given:
      - input: ref('int_topic_calendar')
        rows: [{start_micros: 0, log_end_micros: 86400000000, period_micros: 43200000000, periods: 2}]
      - input: ref('int_topic_users')
        format: csv
        rows: |
          is_studied,is_outlier,early_actions
          true,false,5
          false,false,4
      - input: ref('int_user_transitions')
        rows: [{is_whole_log: false, visits: 5}, {is_whole_log: true, visits: 9}]
      - input: ref('int_known_topics')
        rows: [{is_whole_log: false, topic_id: 1}, {is_whole_log: true, topic_id: 1}]
      - input: ref('int_topic_splits')
        rows: [{split_id: 1, train_to: 1, test_period: 1}, {split_id: 2, train_to: 1, test_period: 2}]
      - input: ref('int_paper_outcomes')
        rows: [{split_id: 1}]
    expect:
      rows:
        - period_days: 0.5
          users: 2
          studied_users: 1
          visits: 5
          topics: 1
          splits: 1
          held_out_splits: 0
          problem: No studied user has visits in both a training period and its test period. Raise topic_period_days.
