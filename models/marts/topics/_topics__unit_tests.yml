# Topic set -1 holds topics 1 and 2. Topic id 0 stands for all withheld topics.
unit_tests:
  # Of 4 visits holding 6 topics, 3 are hits: two on a page with two topics, one on a page with one.
  # Two slices of users pool their divergences.
  - name: a_hit_on_one_of_two_topics_is_half_an_overlap
    model: topic_model_scores
    given:
      - &sets
        input: ref('int_topic_sets')
        format: csv
        rows: |
          topic_set_id,topic_id,topic_count
          1,1,1
          2,2,1
          -1,1,2
          -1,2,2
      - input: ref('int_topic_splits')
        rows: [{split_id: 1}]
      - input: ref('int_topic_divergences')
        rows:
          - {split_id: 1, model: markov, cohort: group, users: 3, kl: 1}
          - {split_id: 1, model: markov, cohort: group, users: 1, kl: 3}
      - input: ref('int_topic_outcomes')
        format: csv
        rows: |
          split_id,model,cohort,to_set_id,predicted_topic_id,visits
          1,markov,group,-1,2,2
          1,markov,group,1,1,1
          1,markov,group,1,2,1
    expect:
      rows: [{visits: 4, precision: 0.75, recall: 0.5, f1: 0.6, overlap: 0.5, kl: 1.5}]

  - name: a_withheld_topic_is_neither_counted_nor_a_group
    model: user_topic_summary
    given:
      - *sets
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
      - input: ref('int_user_topics')
        rows: [{user_key: 1, topic_id: 1, weight: 2.5}, {user_key: 1, topic_id: 2, weight: 1.5}]
      - input: ref('int_user_steps')
        format: csv
        rows: |
          user_key,from_set_id,to_set_id,visits
          1,,1,1
          1,1,-1,1
          1,-1,1,1
          1,1,2,1
    expect:
      rows: [{user_id: ann, queries: 0, visits: 4, topics: 1, topic_shifts: 1, topic_group: News}]

  - name: next_topics_leave_no_trace_of_the_withheld
    model: next_topics
    overrides:
      vars: {max_next_topics: 2}
    given:
      - *users
      - *labels
      - input: ref('int_next_topic_chances')
        format: csv
        rows: |
          user_key,topic_id,probability
          1,0,0.5
          1,2,0.125
          1,3,0.375
    expect:
      rows: [{rank: 1, topic: Sports, probability: 0.75}, {rank: 2, topic: News, probability: 0.25}]
