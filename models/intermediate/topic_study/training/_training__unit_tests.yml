# Topic set 9 holds topics 1 and 2.
unit_tests:
  - name: a_transition_is_shared_between_pairs_and_pooled
    description: Pools 1 to 3 are the users' own, and 4 the population. User 3 is an outlier.
    model: int_pool_transitions
    given:
      - input: ref('int_topic_sets')
        format: csv
        rows: |
          topic_set_id,topic_id,share
          1,1,1
          2,2,1
          9,1,0.5
          9,2,0.5
      - input: ref('int_topic_trainings')
        rows: [{training_id: 1, period: 1}]
      - input: ref('int_pool_members')
        format: csv
        rows: |
          training_id,user_key,pool_id,trains_pool
          1,1,1,true
          1,2,2,true
          1,3,3,true
          1,1,4,true
          1,2,4,true
          1,3,4,false
      - input: ref('int_user_transitions')
        format: csv
        rows: |
          user_key,period,is_short,from_set_id,to_set_id,visits
          1,1,true,9,1,3
          2,1,false,1,1,1
          2,2,true,1,2,9
          3,1,true,1,2,5
    expect:
      format: csv
      rows: |
        pool_id,from_topic_id,to_topic_id,short_weight,long_weight
        1,1,1,1.5,0
        1,2,1,1.5,0
        2,1,1,0,1
        3,1,2,5,0
        4,1,1,1.5,1
        4,2,1,1.5,0

  - name: the_timed_model_smooths_twice_unless_it_counted_nothing
    model: int_pool_origins
    overrides: &half {vars: {smoothing: 0.5}}
    given:
      - &transitions
        input: ref('int_pool_transitions')
        rows:
          - {pool_id: 1, from_topic_id: 1, to_topic_id: 2, short_weight: 3, long_weight: 0}
          - {pool_id: 1, from_topic_id: 1, to_topic_id: 3, short_weight: 1, long_weight: 0}
    expect:
      rows: [&origin {pool_id: 1, from_topic_id: 1, short_weight: 4, long_weight: 0, short_rest: 0.25, long_rest: 0.5}]

  - name: a_lift_is_the_counted_share_less_smoothing
    description: Topic 2 has 3/4. Markov keeps half of that; the timed model keeps half too, and adds half of markov's.
    model: int_pool_lifts
    overrides: *half
    given:
      - *transitions
      - {input: "ref('int_pool_origins')", rows: [*origin]}
    expect:
      rows:
        - {to_topic_id: 2, markov_lift: 0.375, short_lift: 0.5625, long_lift: 0.375}
        - {to_topic_id: 3, markov_lift: 0.125, short_lift: 0.1875, long_lift: 0.125}
