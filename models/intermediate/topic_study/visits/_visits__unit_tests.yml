# Times are microseconds: a minute is 60000000 and a day 86400000000. Topic set 9 holds topics 1 and 2.
unit_tests:
  - name: only_whole_periods_count
    model: int_topic_calendar
    overrides:
      vars: &pinned
        topic_events: page_views
        topic_depth: 2
        topic_start: null
        topic_period_days: 2
        topic_periods: 5
        min_topic_actions: 1
        short_gap_minutes: 1
        search_session_minutes: 1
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

  - name: the_study_takes_its_periods_and_the_whole_log_passes_over_withheld_pages
    description: Periods are two days from time 10. User 2 is not studied, and user 3 is a crawler.
    model: int_trained_visits
    overrides: &with_extras
      vars: *pinned
      macros: {builds_extras: "true"}
    given:
      - input: ref('int_topic_calendar')
        rows: [{start_micros: 10, end_micros: 345600000010}]
      - input: ref('int_topic_users')
        rows:
          - {user_key: 1, is_studied: true, is_crawler: false}
          - {user_key: 2, is_studied: false, is_crawler: false}
          - {user_key: 3, is_studied: false, is_crawler: true}
      - input: ref('int_withheld_pages')
        rows: [{page_id: 7}]
      - input: ref('int_topic_visits')
        format: csv
        rows: |
          user_key,acted_micros,page_id
          1,9,1
          1,10,7
          1,172800000010,2
          2,10,3
          3,10,4
    expect:
      format: csv
      rows: |
        is_whole_log,period,page_id
        false,1,7
        false,2,2
        true,,1
        true,,2
        true,,3

  - name: a_transition_belongs_to_its_later_visit_and_is_long_at_the_gap
    model: int_user_transitions
    overrides: *with_extras
    given:
      - input: ref('int_page_labels')
        rows: [{page_id: 1, host_id: 1}, {page_id: 2, host_id: 2}]
      - input: ref('int_trained_visits')
        format: csv
        rows: |
          is_whole_log,period,user_key,acted_micros,tie_rank,page_id,topic_set_id
          false,1,1,0,3,1,2
          false,1,1,0,2,1,1
          false,1,1,0,1,1,1
          false,1,1,59999999,1,2,9
          false,2,1,119999999,1,2,1
          true,,1,5,1,1,2
    expect:
      format: csv
      rows: |
        period,is_short,is_cross_site,from_set_id,to_set_id,visits
        1,,false,,1,1
        1,true,false,1,1,1
        1,true,false,1,2,1
        1,true,true,2,9,1
        2,false,false,9,1,1
        ,,false,,2,1

  - name: a_topic_is_a_label_cut_to_the_topic_depth
    description: Label 3 has three parts and is cut to label 2. Label 1 has one part and stays.
    model: int_label_topics
    overrides: {vars: *pinned}
    given:
      - input: ref('int_label_ancestors')
        format: csv
        rows: |
          label_id,ancestor_id,depth
          1,1,1
          3,1,1
          3,2,2
          3,3,3
    expect:
      rows: [{label_id: 1, topic_id: 1}, {label_id: 3, topic_id: 2}]

  - name: listings_with_the_same_topics_share_a_set_numbered_after_the_labels
    description: Labels 1 and 2 are both topic 1. The last label is 3, so the first set of several topics is 4.
    model: int_listing_topics
    given:
      - &label_topics
        input: ref('int_label_topics')
        rows: [{label_id: 1, topic_id: 1}, {label_id: 2, topic_id: 1}, {label_id: 3, topic_id: 3}]
      - input: ref('int_listing_labels')
        format: csv
        rows: |
          listing_id,label_id
          1,1
          1,2
          2,1
          2,3
          3,3
          3,2
    expect:
      rows:
        - {listing_id: 1, topic_set_id: 1, is_mixed: false}
        - {listing_id: 2, topic_set_id: 4, is_mixed: true}
        - {listing_id: 3, topic_set_id: 4, is_mixed: true}

  - name: a_set_shares_a_visit_equally_and_every_topic_is_a_set_of_its_own
    description: Two listings have set 9. No page is listed under topic 3.
    model: int_topic_sets
    given:
      - input: ref('int_label_topics')
        rows: [{topic_id: 1}, {topic_id: 2}, {topic_id: 3}]
      - input: ref('int_listing_topics')
        rows:
          - {listing_id: 1, topic_set_id: 9, topic_ids: "[2, 1]"}
          - {listing_id: 2, topic_set_id: 9, topic_ids: "[2, 1]"}
          - {listing_id: 3, topic_set_id: 1, topic_ids: "[1]"}
    expect:
      format: csv
      rows: |
        topic_set_id,topic_id,topic_count,share,is_listed_topic
        9,1,2,0.5,true
        9,2,2,0.5,true
        1,1,1,1,true
        2,2,1,1,true
        3,3,1,1,false

  - name: a_visit_needs_a_usable_page_and_takes_all_its_topics
    model: int_topic_visits
    given:
      - *label_topics
      - input: ref('int_mixed_topic_pages')
        rows: [{page_id: 2, topic_set_id: 9}, {page_id: 3, topic_set_id: 9}]
      - input: ref('int_topic_actions')
        rows: [{page_id: 1, label_id: 2}, {page_id: 2, label_id: 2}, {page_id: 3, label_id: null}]
    expect:
      rows: [{page_id: 1, topic_set_id: 1}, {page_id: 2, topic_set_id: 9}]

  - name: a_topic_is_known_if_it_is_listed_or_visited
    description: >
      Topic 1 is listed, and visited in the study. Topic 2 is only visited, in the whole log. Topic 3 is neither.
    model: int_known_topics
    given:
      - input: ref('int_topic_sets')
        format: csv
        rows: |
          topic_set_id,topic_id,is_listed_topic
          1,1,true
          2,2,false
          3,3,false
      - input: ref('int_user_transitions')
        rows: [{is_whole_log: false, to_set_id: 1}, {is_whole_log: true, to_set_id: 2}]
    expect:
      format: csv
      rows: |
        is_whole_log,topic_id,is_visited
        false,1,true
        true,1,false
        true,2,true

  - name: a_search_with_no_click_is_an_action_but_one_set_aside_is_not
    model: int_search_actions
    given:
      - input: ref('int_urls')
        format: csv
        rows: |
          url,page_id,set_aside_reason
          a.example,1,
          localhost,,not a public host
      - input: ref('stg_search_clicks')
        format: csv
        rows: |
          query,url,set_aside_reason
          clicked,a.example,
          unclicked,,
          private,localhost,
          unread,a.example,unreadable time
    expect:
      rows: [{query: clicked, page_id: 1}, {query: unclicked, page_id: null}]

  - name: searches_need_a_user_and_a_time_and_tie_by_page_with_no_click_first
    description: Page 1 is labelled but not usable.
    model: int_topic_searches
    overrides:
      vars: {<<: *pinned, topic_events: search_clicks}
    given:
      - input: ref('int_page_labels')
        rows: [{page_id: 1, label_id: 6}, {page_id: 2, label_id: 7, usable_label_id: 7}]
      - input: ref('int_search_actions')
        format: csv
        rows: |
          user_id,acted_micros,page_id,page
          bob,10,2,a.example
          ann,10,1,b.example
          ann,10,2,a.example
          ann,10,,
          ann,,2,a.example
          ,10,2,a.example
    expect:
      format: csv
      rows: |
        user_key,page_id,label_id,tie_rank
        1,,,1
        1,2,7,2
        1,1,,3
        2,2,7,1
