# Topic set 9 holds topics 1 and 2.
unit_tests:
  - name: each_model_backs_off_to_the_coarser_one
    description: >
      The marginal model gives topics 1, 2 and 3 the probabilities 0.6, 0.2 and 0.2. After topic 1, markov gives 0.3,
      0.475 and 0.225. After topic 2 nothing was seen. After both, the means are 0.45, 0.34 and 0.21 for markov; 0.375,
      0.469 and 0.156 after a short gap; and 0.375, 0.219 and 0.406 after a long one.
    model: int_pool_predictions
    overrides: &pinned
      vars: {smoothing: 0.5, topic_group_prior: 4, topic_user_prior: 2}
      macros: {builds_extras: "true"}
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

  - name: a_split_tests_the_transitions_of_its_test_period_by_users_it_trained_on
    description: >
      The visits name the rows. Row 3 is in period 1, row 4 has no previous visit, and user 2 was not in this training.
      The cross-site split also drops row 1.
    model: int_tested_transitions
    given:
      - input: ref('int_topic_splits')
        format: csv
        rows: |
          split_id,training_id,scope,test_period
          1,1,all,2
          2,1,cross_site,2
      - input: ref('int_topic_groups')
        rows: [{training_id: 1, user_key: 1}, {training_id: 2, user_key: 2}]
      - input: ref('int_user_transitions')
        format: csv
        rows: |
          user_key,period,from_set_id,is_cross_site,visits
          1,2,1,false,1
          1,2,1,true,2
          1,1,1,true,3
          1,2,,true,4
          2,2,1,true,5
    expect:
      rows: [{split_id: 1, visits: 1}, {split_id: 1, visits: 2}, {split_id: 2, visits: 2}]

  - name: a_users_tested_transitions_are_shared_among_the_topics_at_each_end
    description: >
      Of user 1's 4 transitions, 1.5 leave each topic after a short gap, and 1 leaves topic 1 after a long one. Topic 1
      is reached by 3 + 0.5.
    model: int_tested_topics
    given:
      - &sets
        input: ref('int_topic_sets')
        format: csv
        rows: |
          topic_set_id,topic_id,topic_count,share
          1,1,1,1
          9,1,2,0.5
          9,2,2,0.5
      - input: ref('int_tested_transitions')
        format: csv
        rows: |
          split_id,user_key,is_short,from_set_id,to_set_id,visits
          1,1,true,9,1,3
          1,1,false,1,9,1
          1,2,false,1,1,4
    expect:
      format: csv
      rows: |
        user_key,topic_id,short_share,long_share,actual
        1,1,0.375,0.25,0.875
        1,2,0.375,0,0.125
        2,1,0,1,1

  - name: a_predicted_share_is_the_mean_probability_over_the_users_transitions
    description: >
      Topic 2 is unseen, so its marginal probability is 0.25, which also holds after topic 2. After topic 1, markov
      gives it 0.5 + 0.5 * 0.25 = 0.625, and a short gap 0.75 + 0.25 * 0.25 = 0.8125. The means are 0.75 * 0.625 + 0.25
      * 0.25, and 0.5 * 0.8125 + 0.25 * 0.625 + 0.25 * 0.25. Topic 1 was not reached.
    model: int_pool_shares
    given:
      - &tested_topics
        input: ref('int_tested_topics')
        format: csv
        rows: |
          split_id,training_id,user_key,topic_id,short_share,long_share,actual
          1,1,1,1,0.5,0.25,0
          1,1,1,2,0.25,0,1
      - &member
        input: ref('int_pool_members')
        rows: [{training_id: 1, user_key: 1, pool_id: 1, cohort: individual}]
      - input: ref('int_topic_pools')
        rows: [{pool_id: 1, unseen_probability: 0.25}]
      - input: ref('int_pool_marginals')
        rows: [{pool_id: 1, topic_id: 1, probability: 0.75}]
      - input: ref('int_pool_origins')
        rows: [{pool_id: 1, from_topic_id: 1, markov_rest: 0.5, short_rest: 0.25, long_rest: 0.5}]
      - input: ref('int_pool_lifts')
        rows: [{pool_id: 1, from_topic_id: 1, to_topic_id: 2, markov_lift: 0.5, short_lift: 0.75, long_lift: 0.5}]
    expect:
      format: csv
      rows: |
        model,actual,predicted
        marginal,1,0.25
        markov,1,0.53125
        timed_markov,1,0.625

  - name: each_level_of_the_blended_model_leans_on_the_one_above
    description: >
      From topic 1 to 2, any gap gives (7 + 4 * 0.25) / 16 = 0.5. A short gap gives (7 + 4 * 0.5) / 12 = 0.75, the group
      (4 + 4 * 0.75) / 8 = 0.875, and the user (2 + 2 * 0.875) / 4 = 0.9375. A long gap gives 4 * 0.5 / 8 = 0.25, and
      from topic 2 the marginal 0.25 stands. The mean is 0.5 * 0.9375 + 0.5 * 0.25. For repeat_last it is 0.5 * 0.25 +
      0.125.
    model: int_added_shares
    overrides: *pinned
    given:
      - *tested_topics
      - &user_pools
        input: ref('int_user_pools')
        format: csv
        rows: |
          training_id,user_key,individual_pool_id,group_pool_id,population_pool_id,topics,unseen_probability
          1,1,1,2,3,4,0.125
      - input: ref('int_pool_marginals')
        rows: [{pool_id: 3, cohort: population, topic_id: 2, probability: 0.25}]
      - input: ref('int_pool_origins')
        format: csv
        rows: |
          pool_id,cohort,from_topic_id,short_weight,long_weight
          1,individual,1,2,0
          2,group,1,4,0
          3,population,1,8,4
      - input: ref('int_pool_transitions')
        format: csv
        rows: |
          pool_id,cohort,from_topic_id,to_topic_id,short_weight,long_weight
          1,individual,1,2,2,0
          2,group,1,2,4,0
          3,population,1,2,7,0
    expect:
      rows: [{model: blended, actual: 1, predicted: 0.59375}, {model: repeat_last, actual: 1, predicted: 0.25}]

  - name: the_blended_model_predicts_the_likeliest_of_its_shortlist
    description: >
      The user suggests topic 2 and the population topic 3; nobody suggests topic 4. After a short gap they have (2 + 2
      * 0.125) / 4 and 2 * 0.25 / 4. After a long one nothing was counted, so they have 0.125 and 0.25.
    model: int_blended_predictions
    overrides: *pinned
    given:
      - *sets
      - *user_pools
      - input: ref('int_tested_transitions')
        format: csv
        rows: |
          training_id,user_key,from_set_id,is_short
          1,1,1,true
          1,1,1,false
      - input: ref('int_pool_members')
        format: csv
        rows: |
          training_id,user_key,pool_id,cohort
          1,1,1,individual
          1,1,3,population
      - input: ref('int_pool_predictions')
        rows: [{pool_id: 3, from_set_id: 1, short_topic_id: 3, long_topic_id: 3}]
      - input: ref('int_pool_marginals')
        format: csv
        rows: |
          pool_id,cohort,topic_id,probability
          3,population,3,0.25
          3,population,4,0.5
      - input: ref('int_pool_origins')
        format: csv
        rows: |
          pool_id,cohort,from_topic_id,short_weight,long_weight
          1,individual,1,2,0
      - input: ref('int_pool_transitions')
        format: csv
        rows: |
          pool_id,cohort,from_topic_id,to_topic_id,short_weight,long_weight
          1,individual,1,2,2,0
    expect:
      rows: [{is_short: true, topic_id: 2}, {is_short: false, topic_id: 3}]

  - name: a_hit_is_a_visit_that_holds_the_topic_predicted_for_its_gap
    description: >
      Three visits to topic 1 follow a short gap, and one to topics 1 and 2 a long gap. All come from topics 1 and 2, of
      which repeat_last takes the first.
    model: int_topic_outcomes
    overrides: *pinned
    given:
      - *sets
      - *member
      - input: ref('int_tested_transitions')
        format: csv
        rows: |
          split_id,training_id,user_key,is_short,from_set_id,to_set_id,visits
          1,1,1,true,9,1,3
          1,1,1,false,9,9,1
      - input: ref('int_pool_predictions')
        format: csv
        rows: |
          pool_id,from_set_id,marginal_topic_id,markov_topic_id,short_topic_id,long_topic_id
          1,9,3,2,1,4
      - input: ref('int_blended_predictions')
        format: csv
        rows: |
          training_id,user_key,from_set_id,is_short,topic_id
          1,1,9,true,4
          1,1,9,false,2
    expect:
      format: csv
      rows: |
        model,is_short,predicted_topic_id,visits,topic_count,hits
        marginal,true,3,3,1,0
        marginal,false,3,1,2,0
        markov,true,2,3,1,0
        markov,false,2,1,2,1
        timed_markov,true,1,3,1,3
        timed_markov,false,4,1,2,0
        repeat_last,true,1,3,1,3
        repeat_last,false,1,1,2,1
        blended,true,4,3,1,0
        blended,false,2,1,2,1

  - name: the_papers_outcomes_leave_out_the_added_models_and_the_cross_site_scope
    model: int_paper_outcomes
    given:
      - input: ref('int_topic_splits')
        rows: [{split_id: 1, scope: all}, {split_id: 2, scope: cross_site}]
      - input: ref('int_topic_outcomes')
        format: csv
        rows: |
          split_id,model
          1,markov
          1,repeat_last
          1,blended
          2,markov
    expect:
      rows: [{split_id: 1, model: markov}]

  - name: divergences_are_in_bits_and_averaged_over_users
    description: >
      For markov, one user's two topics are predicted exactly. The other's only topic was given 2^-64, which is a KL of
      64 and, to a double's precision, a JS of 1. The blended model is exact for its one user.
    model: int_topic_divergences
    given:
      - input: ref('int_pool_shares')
        format: csv
        rows: |
          model,actual,predicted
          markov,0.5,0.5
          markov,0.5,0.5
          markov,1,5.421010862427522e-20
      - input: ref('int_added_shares')
        rows: [{model: blended, actual: 1, predicted: 1}]
    expect:
      rows: [{model: markov, users: 2, kl: 32, js: 0.5}, {model: blended, users: 1, kl: 0, js: 0}]
