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
