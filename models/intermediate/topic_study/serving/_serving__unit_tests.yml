unit_tests:
  - name: a_topic_of_withheld_pages_alone_is_not_shown
    description: Topic 1 is a withheld label. A withheld page is listed under 2 and 3, and only 3 has other visits.
    model: int_shown_topics
    given:
      - input: ref('int_withheld_labels')
        rows: [{label_id: 1}]
      - input: ref('int_withheld_listings')
        rows: [{listing_id: 7}]
      - input: ref('int_listing_topics')
        format: sql
        rows: select 7 as listing_id, 9 as topic_set_id
      - input: ref('int_topic_sets')
        rows: [{topic_set_id: 9, topic_id: 2}, {topic_set_id: 9, topic_id: 3}]
      - input: ref('int_user_pools')
        rows: [{is_whole_log: true, population_pool_id: 5, unseen_probability: 0.125}]
      - input: ref('int_pool_marginals')
        rows: [{pool_id: 5, topic_id: 3, probability: 0.625}]
      - input: ref('int_known_topics')
        format: csv
        rows: |
          is_whole_log,topic_id,is_visited
          true,1,false
          true,2,false
          true,3,true
          true,4,false
    expect:
      format: csv
      rows: |
        topic_id,is_withheld,probability
        1,true,0.125
        2,true,0.125
        3,false,0.625
        4,false,0.125

  - name: the_last_visit_is_the_latest_in_the_whole_log_and_then_by_tie_rank
    description: Topic set 9 holds topics 1 and 2.
    model: int_last_topics
    given:
      - input: ref('int_topic_sets')
        format: csv
        rows: |
          topic_set_id,topic_id,share
          1,1,1
          9,1,0.5
          9,2,0.5
      - input: ref('int_user_pools')
        format: csv
        rows: |
          training_id,user_key,is_whole_log
          1,1,false
          2,1,true
      - input: ref('int_trained_visits')
        format: csv
        rows: |
          is_whole_log,user_key,acted_micros,tie_rank,topic_set_id
          true,1,10,3,1
          true,1,20,1,1
          true,1,20,2,9
          false,1,30,1,1
    expect:
      rows: [{training_id: 2, from_topic_id: 1, share: 0.5}, {training_id: 2, from_topic_id: 2, share: 0.5}]

  - name: coming_topics_are_the_commonest_overall_and_after_the_last_one
    description: >
      Topic 2 is the commonest, and 4 the commonest after it, over both gaps; 3 is neither. Each has (n + 8 * marginal)
      / 16, which is 2 / 16, 6 / 16, and 1.5 / 16 for withheld topic 1. Withheld topics 5 and 6 were never visited, and
      share a row of 2 * 0.5 / 16.
    model: int_coming_topics
    overrides:
      vars: {max_next_topics: 1, topic_group_prior: 4, topic_user_prior: 2}
    given:
      - input: ref('int_shown_topics')
        format: csv
        rows: |
          topic_id,is_visited,is_withheld,probability
          1,true,true,0.1875
          2,true,false,0.25
          3,true,false,0.125
          4,true,false,0.125
          5,false,true,0.0625
          6,false,true,0.0625
      - input: ref('int_last_topics')
        format: csv
        rows: |
          training_id,user_key,population_pool_id,topics,unseen_probability,from_topic_id,share
          1,1,3,8,0.0625,2,1
      - input: ref('int_pool_members')
        rows: [{training_id: 1, user_key: 1, pool_id: 3}]
      - input: ref('int_pool_marginals')
        format: csv
        rows: |
          pool_id,cohort,topic_id,probability
          3,population,1,0.1875
          3,population,2,0.25
          3,population,4,0.125
      - input: ref('int_pool_origins')
        format: csv
        rows: |
          pool_id,cohort,from_topic_id,short_weight,long_weight
          3,population,2,5,3
      - input: ref('int_pool_transitions')
        format: csv
        rows: |
          pool_id,cohort,from_topic_id,to_topic_id,short_weight,long_weight
          3,population,2,3,3,0
          3,population,2,4,2,3
    expect:
      format: csv
      rows: |
        topic_id,is_withheld,probability
        2,false,0.125
        4,false,0.375
        1,true,0.09375
        ,true,0.0625
