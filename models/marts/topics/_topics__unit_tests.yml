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
      vars: {max_next_topics: 2}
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
