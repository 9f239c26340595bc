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
          - {training_id: 1, pool_id: 1, from_topic_id: 1, to_topic_id: 2, short_weight: 3, long_weight: 0}
          - {training_id: 1, pool_id: 1, from_topic_id: 1, to_topic_id: 3, short_weight: 1, long_weight: 0}
    expect:
      rows:
        - &origin
          {training_id: 1, pool_id: 1, from_topic_id: 1, short_weight: 4, long_weight: 0, short_rest: 0.25, long_rest: 0.5}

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

  - name: the_splits_vary_the_test_period_and_the_amount_and_age_of_training
    description: With 3 periods, (1, 1, w) gives three splits, (1, w, 3) adds (1, 2, 3), and (w, w, 3) adds (2, 2, 3).
    model: int_topic_splits
    overrides: &with_extras {macros: {builds_extras: "true"}}
    given:
      - input: ref('int_topic_calendar')
        rows: [{periods: 3}]
    expect:
      format: csv
      rows: |
        scope,training_id,train_from,train_to,test_period
        all,1,1,1,1
        all,1,1,1,2
        all,1,1,1,3
        all,2,1,2,3
        all,3,2,2,3
        cross_site,1,1,1,1
        cross_site,1,1,1,2
        cross_site,1,1,1,3
        cross_site,2,1,2,3
        cross_site,3,2,2,3

  - name: a_training_holds_each_of_its_periods_once_and_the_whole_log_comes_last
    model: int_topic_trainings
    overrides: *with_extras
    given:
      - input: ref('int_topic_splits')
        format: csv
        rows: |
          training_id,train_from,train_to
          1,1,1
          1,1,1
          2,1,2
    expect:
      format: csv
      rows: |
        training_id,period,is_whole_log
        1,1,false
        2,1,false
        2,2,false
        3,,true

  - name: a_visit_with_two_topics_adds_half_to_each_in_its_trainings
    description: Training 1 gives topic 1 a weight of 2 + 3 / 2, and leaves out period 3. The whole log has no period.
    model: int_topic_weights
    given:
      - input: ref('int_topic_sets')
        format: csv
        rows: |
          topic_set_id,topic_id,share
          1,1,1
          9,1,0.5
          9,2,0.5
      - input: ref('int_topic_trainings')
        format: csv
        rows: |
          training_id,period,is_whole_log
          1,1,false
          1,2,false
          2,,true
      - input: ref('int_user_transitions')
        format: csv
        rows: |
          user_key,period,to_set_id,visits
          1,1,1,2
          1,2,9,3
          1,3,1,4
          1,,1,8
    expect:
      format: csv
      rows: |
        training_id,topic_id,weight
        1,1,3.5
        1,2,1.5
        2,1,8

  - name: a_users_group_is_their_heaviest_topic_at_nine_decimals_and_then_the_first
    description: User 1's weights differ at the ninth decimal, and user 2's at the tenth.
    model: int_topic_groups
    given:
      - input: ref('int_topic_users')
        rows: [{user_key: 1}, {user_key: 2}]
      - input: ref('int_topic_weights')
        format: csv
        rows: |
          user_key,topic_id,weight
          1,1,1
          1,2,1.000000001
          2,2,1.0000000001
          2,1,1
    expect:
      rows: [{user_key: 1, group_topic_id: 2}, {user_key: 2, group_topic_id: 1}]

  - name: a_group_of_outliers_alone_gives_every_topic_the_same_probability
    description: >
      The study knows 2 topics, so smoothing gives each 0.5 / 2. Nobody trains group 3, which gives each 1 / 2.
    model: int_topic_pools
    overrides: *half
    given:
      - input: ref('int_known_topics')
        format: csv
        rows: |
          is_whole_log,topic_id
          false,2
          false,3
          true,1
      - input: ref('int_topic_groups')
        format: csv
        rows: |
          training_id,is_whole_log,user_key,is_outlier,group_topic_id
          1,false,1,false,2
          1,false,2,true,2
          1,false,3,true,3
    expect:
      format: csv
      rows: |
        cohort,user_key,group_topic_id,topics,first_topic_id,unseen_probability
        individual,1,,2,2,0.25
        individual,2,,2,2,0.25
        individual,3,,2,2,0.25
        group,,2,2,2,0.25
        group,,3,2,2,0.5
        population,,,2,2,0.25

  - name: an_outlier_is_in_three_pools_and_trains_only_their_own
    description: User 3 is never tested, so needs no pool of their own. User 4 is served from the whole log.
    model: int_pool_members
    given:
      - input: ref('int_tested_transitions')
        rows: [{training_id: 1, user_key: 1}, {training_id: 1, user_key: 1}, {training_id: 1, user_key: 2}]
      - input: ref('int_user_pools')
        format: csv
        rows: |
          training_id,is_whole_log,user_key,is_outlier,individual_pool_id,group_pool_id,population_pool_id
          1,false,1,false,1,3,4
          1,false,2,true,2,3,4
          1,false,3,false,5,3,4
          2,true,4,false,6,7,8
    expect:
      format: csv
      rows: |
        user_key,cohort,pool_id,trains_pool
        1,individual,1,true
        1,group,3,true
        1,population,4,true
        2,individual,2,true
        2,group,3,false
        2,population,4,false
        3,group,3,true
        3,population,4,true
        4,individual,6,true
        4,group,7,true
        4,population,8,true

  - name: the_marginal_model_smooths_the_shares_of_those_who_train_the_pool
    description: Without user 3, the topics have 0.5 * 3 / 4 + 0.125 and 0.5 * 1 / 4 + 0.125.
    model: int_pool_marginals
    overrides: *half
    given:
      - input: ref('int_topic_pools')
        rows: [{pool_id: 4, unseen_probability: 0.125}]
      - input: ref('int_pool_members')
        format: csv
        rows: |
          training_id,user_key,pool_id,trains_pool
          1,1,4,true
          1,2,4,true
          1,3,4,false
      - input: ref('int_topic_weights')
        format: csv
        rows: |
          training_id,user_key,topic_id,weight
          1,1,1,2
          1,2,1,1
          1,2,2,1
          1,3,2,4
    expect:
      rows: [{topic_id: 1, probability: 0.5}, {topic_id: 2, probability: 0.25}]
