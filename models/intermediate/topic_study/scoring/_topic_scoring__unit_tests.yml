# Topic set 9 holds topics 1 and 2.
unit_tests:
  - name: each_model_backs_off_to_the_coarser_one
    description: >
      The marginal model gives topics 1, 2 and 3 the probabilities 0.6, 0.2 and 0.2. After topic 1, markov gives 0.3,
      0.475 and 0.225. After topic 2 nothing was seen. After both, the means are 0.45, 0.34 and 0.21 for markov; 0.375,
      0.469 and 0.156 after a short gap; and 0.375, 0.219 and 0.406 after a long one.
    model: int_pool_predictions
    overrides: {vars: {smoothing: 0.5}}
    given:
      - input: ref('int_topic_sets')
        format: csv
        rows: |
          topic_set_id,topic_id,share
          1,1,1
          2,2,1
          9,1,0.5
          9,2,0.5
      - input: ref('int_topic_pools')
        rows: [{pool_id: 1, first_topic_id: 1}]
      - input: ref('int_pool_marginals')
        rows:
          - {pool_id: 1, topic_id: 1, probability: 0.6}
          - {pool_id: 1, topic_id: 2, probability: 0.2}
          - {pool_id: 1, topic_id: 3, probability: 0.2}
      - input: ref('int_pool_origins')
        rows: [{pool_id: 1, from_topic_id: 1, markov_rest: 0.5, short_rest: 0.25, long_rest: 0.25}]
      - input: ref('int_pool_lifts')
        format: csv
        rows: |
          pool_id,from_topic_id,to_topic_id,markov_lift,short_lift,long_lift
          1,1,2,0.375,0.6875,0.1875
          1,1,3,0.125,0.0625,0.5625
      - input: ref('int_pool_questions')
        rows: [{pool_id: 1, from_set_id: 1}, {pool_id: 1, from_set_id: 2}, {pool_id: 1, from_set_id: 9}]
    expect:
      format: csv
      rows: |
        from_set_id,marginal_topic_id,markov_topic_id,short_topic_id,long_topic_id
        1,1,2,2,3
        2,1,1,1,1
        9,1,1,2,3

  - name: a_hit_on_one_of_two_topics_is_half_an_overlap
    description: >
      Of 4 visits holding 6 topics, 3 are hits: two on a page with two topics, one on a page with one.
    model: int_topic_scores
    given:
      - input: ref('int_topic_splits')
        rows: [{split_id: 1}]
      - input: ref('int_topic_divergences')
        rows:
          - {split_id: 1, model: markov, cohort: group, users: 4, kl: 1.5}
      - input: ref('int_topic_outcomes')
        format: csv
        rows: |
          split_id,model,cohort,visits,topic_count,hits
          1,markov,group,2,2,2
          1,markov,group,1,1,1
          1,markov,group,1,1,0
    expect:
      rows: [{users: 4, visits: 4, precision: 0.75, recall: 0.5, f1: 0.6, overlap: 0.5, kl: 1.5}]
