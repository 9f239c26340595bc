unit_tests:
  - name: a_depth_that_shortens_no_label_takes_the_base_variants_results
    model: int_variants
    given:
      - input: ref('int_labels')
        rows: [{depth: 1}, {depth: 2}]
    expect:
      format: csv
      rows: |
        variant_id,cut_depth,scored_variant_id
        1,0,1
        2,1,2
        3,2,1
        4,3,1
        5,0,5
        6,0,6
        7,0,7

  - name: interaction_counts_the_views_before_and_sums_them_when_cut
    description: >
      Labels 2 and 3 have two parts, the first of which is label 1. The terminal view, at position 6, and the view at 1
      do not count.
    model: int_interaction_predictions
    overrides:
      vars: &pinned {max_labels: 2, max_pages_per_query: 3, context_unit: page, interaction_pages: 4}
    given:
      - input: ref('int_context_trails')
        rows: [{trail_id: 0, window_key: 1, position: 6}]
      - &cuts
        input: ref('int_label_cuts')
        format: csv
        rows: |
          label_id,cut_depth,is_scored,cut_label_id
          2,3,false,2
          3,3,false,3
          4,3,false,4
          2,2,false,2
          3,2,false,3
          4,2,false,4
          2,1,true,1
          3,1,true,1
          4,1,true,4
      - input: ref('int_views')
        format: csv
        rows: |
          window_key,position,label_id
          1,1,3
          1,2,3
          1,3,4
          1,4,4
          1,5,2
          1,6,3
          2,5,3
    expect:
      rows:
        - {cut_depth: 0, label_ids: "[4, 2]", counts: "[2, 1]"}
        - {cut_depth: 1, label_ids: "[1, 4]", counts: "[2, 2]"}

  - name: task_counts_other_pages_of_narrow_queries_in_history
    description: >
      Queries 1 and 2 led to page 1, and both to page 2, which counts once. Page 4 was clicked too late.
      Query 3 has four pages, one of them not usable, and is ignored.
    model: int_task_predictions
    overrides: {vars: *pinned}
    given:
      - input: ref('int_trail_units')
        rows: [{trail_id: 0, page_id: 1, unit_id: 1}]
      - input: ref('int_terminal_pages')
        rows: [{page_id: 1, unit_id: 1}]
      - input: ref('int_periods')
        rows: [{split_micros: 10}]
      - input: ref('int_label_cuts')
        rows: []
      - &pages
        input: ref('int_page_labels')
        format: csv
        rows: |
          page_id,host_id,usable_label_id
          1,1,5
          2,1,7
          3,2,7
          4,2,6
          5,3,
      - input: ref('int_query_clicks')
        format: csv
        rows: |
          query_id,page_id,clicked_micros
          1,1,9
          1,2,
          1,4,10
          2,1,
          2,2,
          2,3,
          3,1,
          3,3,
          3,4,
          3,5,
    expect:
      rows: [{trail_id: 0, label_ids: "[7]", counts: "[2]"}]

  - name: collection_by_site_counts_links_to_the_host_from_other_pages
    description: Pages 1 and 2 share a host, which pages 1, 3 and 5 link to. Each trail leaves its own page out.
    model: int_collection_predictions
    overrides:
      vars: {<<: *pinned, context_unit: site}
    given:
      - input: ref('int_trail_units')
        rows:
          - {trail_id: 0, page_id: 1, unit_id: 1}
          - {trail_id: 1, page_id: 2, unit_id: 1}
          - {trail_id: 2, page_id: 3, unit_id: 2}
      - input: ref('int_terminal_pages')
        rows: [{page_id: 1, unit_id: 1}, {page_id: 2, unit_id: 1}, {page_id: 3, unit_id: 2}, {page_id: 4, unit_id: 2}]
      - input: ref('int_periods')
        rows: [{split_micros: 10}]
      - input: ref('int_label_cuts')
        rows: []
      - *pages
      - input: ref('int_page_links')
        format: csv
        rows: |
          source_page_id,target_page_id,seen_micros
          1,2,
          3,1,9
          3,2,
          4,1,10
          5,1,
    expect:
      rows:
        - {trail_id: 0, label_ids: "[7]", counts: "[1]"}
        - {trail_id: 1, label_ids: "[5, 7]", counts: "[1, 1]"}

  - name: by_site_every_page_of_the_host_stands_for_the_terminal_page
    model: int_terminal_pages
    overrides:
      vars: {context_unit: site}
    given:
      - input: ref('int_context_trails')
        rows: [{page_id: 3}, {page_id: 3}]
      - *pages
    expect:
      rows: [{page_id: 3, unit_id: 2}, {page_id: 4, unit_id: 2}]

  - name: a_viewer_of_a_terminal_page_counts_once
    model: int_page_viewers
    given:
      - input: ref('int_terminal_pages')
        rows: [{page_id: 1, unit_id: 1}]
      - input: ref('int_history_views')
        format: csv
        rows: |
          user_key,page_id
          1,1
          2,1
          2,1
          3,2
    expect:
      rows: [{unit_id: 1, user_key: 1}, {unit_id: 1, user_key: 2}]

  - name: social_leaves_out_the_users_own_history
    description: >
      Users 1 and 2 viewed page 1; together they count 10, 8, 3 and 2 of labels 1 to 4. Without user 1 that is
      1, 0, 3 and 2, so labels from beyond `max_labels` move up. Only user 3 viewed page 2.
    model: int_social_predictions
    overrides: {vars: *pinned}
    given:
      - input: ref('int_trail_units')
        format: csv
        rows: |
          trail_id,user_key,unit_id
          0,1,1
          1,3,1
          2,3,2
      - input: ref('int_label_cuts')
        rows: []
      - input: ref('int_page_viewers')
        rows: [{unit_id: 1, user_key: 1}, {unit_id: 1, user_key: 2}, {unit_id: 2, user_key: 3}]
      - input: ref('int_history_counts')
        format: csv
        rows: |
          user_key,label_id,count
          1,1,9
          1,2,8
          2,1,1
          2,3,3
          2,4,2
          3,4,50
    expect:
      rows:
        - {trail_id: 0, label_ids: "[3, 4]", counts: "[3, 2]"}
        - {trail_id: 1, label_ids: "[1, 2]", counts: "[10, 8]"}

  - name: history_is_a_study_users_views_before_the_split
    model: int_history_views
    given:
      - input: ref('int_periods')
        rows: [{split_micros: 10}]
      - input: ref('int_users')
        rows: [{user_key: 1, is_study_user: true}, {user_key: 2, is_study_user: false}]
      - input: ref('int_views')
        format: csv
        rows: |
          user_key,page_id,viewed_micros
          1,1,9
          1,2,10
          2,3,9
    expect:
      rows: [{user_key: 1, page_id: 1}]

  - name: history_counts_only_views_of_usable_pages
    model: int_history_counts
    given:
      - input: ref('int_history_views')
        format: csv
        rows: |
          user_key,label_id
          1,2
          1,2
          1,
          2,2
    expect:
      rows: [{user_key: 1, label_id: 2, count: 2}, {user_key: 2, label_id: 2, count: 1}]

  - name: historic_ranks_the_users_own_labels_by_count_and_then_label
    description: >
      Labels 2 and 4 tie, and label 3 is past max_labels. Cut to one part, 2 and 3 become label 1, with 2 + 1 views.
      User 2 has no history, and user 3 no trail.
    model: int_historic_predictions
    overrides: {vars: *pinned}
    given:
      - *cuts
      - input: ref('int_context_trails')
        rows: [{trail_id: 0, user_key: 1}, {trail_id: 1, user_key: 2}]
      - input: ref('int_history_counts')
        format: csv
        rows: |
          user_key,label_id,count
          1,4,2
          1,3,1
          1,2,2
          3,3,9
    expect:
      rows:
        - {trail_id: 0, cut_depth: 0, label_ids: "[2, 4]", counts: "[2, 2]"}
        - {trail_id: 0, cut_depth: 1, label_ids: "[1, 4]", counts: "[3, 2]"}

  - name: the_terminal_page_counts_once_at_each_scored_depth
    model: int_terminal_predictions
    overrides: {vars: *pinned}
    given:
      - *cuts
      - input: ref('int_context_trails')
        rows: [{trail_id: 0, label_id: 3}]
    expect:
      rows:
        - {cut_depth: 0, label_ids: "[3]", counts: "[1]"}
        - {cut_depth: 1, label_ids: "[1]", counts: "[1]"}

  - name: a_cut_label_is_its_deepest_ancestor_within_the_depth
    description: Label 2 is under label 1. Depth 2 shortens neither, so the base variant is scored in its place.
    model: int_label_cuts
    given:
      - input: ref('int_label_ancestors')
        format: csv
        rows: |
          label_id,ancestor_id,depth
          1,1,1
          2,1,1
          2,2,2
      - input: ref('int_variants')
        format: csv
        rows: |
          variant_id,cut_depth,scored_variant_id
          1,0,1
          2,1,2
          3,2,1
    expect:
      format: csv
      rows: |
        label_id,cut_depth,is_scored,cut_label_id
        1,1,true,1
        1,2,false,1
        2,1,true,1
        2,2,false,2

  - name: a_source_needs_its_input_and_has_a_bit_of_its_own
    description: With no search clicks there is no task source, whose bit is 4.
    model: int_sources
    given:
      - input: ref('stg_inputs')
        format: csv
        rows: |
          input_name,is_present
          page_views,true
          search_clicks,false
          links,true
    expect:
      format: csv
      rows: |
        model_id,source,letter
        1,none,n
        2,interaction,i
        8,collection,c
        16,social,s
        32,historic,h
