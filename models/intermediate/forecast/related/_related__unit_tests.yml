unit_tests:
  - name: a_move_goes_straight_to_another_item_in_a_trail
    description: Page 9 is no item. The last view starts a new trail.
    model: int_item_moves
    given:
      - input: ref('int_page_items')
        rows: &items [{page_id: 1, item_number: 1}, {page_id: 2, item_number: 2}, {page_id: 3, item_number: 3}]
      - input: ref('int_forecast_views')
        format: csv
        rows: |
          window_key,position,starts_trail,page_id,days_before,micros_to_day_end
          1,1,true,1,1,0
          1,2,false,1,1,0
          1,3,false,2,0,7200000000
          1,4,false,9,0,0
          1,5,false,1,0,0
          1,6,true,3,0,0
    expect:
      rows: [{item_number: 1, next_number: 2, days_before: 0, moves: 1, latest_moves: 0.5}]

  - name: onward_shares_count_only_moves_made_by_the_cut
    description: Three moves are known at cut 1, and five are added for doubt.
    model: int_onward_shares
    given:
      - &anchor
        input: ref('int_related_anchors')
        rows: [{cut_id: 1, item_number: 1}]
      - &cuts
        input: ref('int_forecast_cuts')
        rows: [{cut_id: 0, cut_micros: 20}, {cut_id: 1, cut_micros: 10}]
      - input: ref('int_day_trends')
        rows: [{cut_id: 1, item_number: 2, trend: 0.5}]
      - input: ref('int_item_moves')
        format: csv
        rows: |
          item_number,next_number,days_before,moves,latest_moves
          1,2,0,50,50
          1,2,1,3,3
    expect:
      rows: [{related_number: 2, onward: 0.375, onward_today: 0.375}]

  - name: an_undated_click_counts_only_at_as_of
    description: At cut 1 the query has 1 / (2 + 2) of item 1's clicks twice over, and each item half of the query's.
    model: int_query_shares
    given:
      - *anchor
      - *cuts
      - input: ref('int_page_items')
        rows: *items
      - input: ref('int_query_clicks')
        format: csv
        rows: |
          query_id,page_id,clicked_micros
          1,1,9
          1,1,10
          1,2,9
          1,2,10
          1,2,11
          1,3,
    expect:
      rows: [{related_number: 1, task: 0.25}, {related_number: 2, task: 0.25}]

  - name: an_undated_link_counts_only_at_as_of_and_links_count_both_ways
    model: int_link_shares
    given:
      - *cuts
      - input: ref('int_page_items')
        rows: *items
      - input: ref('int_day_trends')
        rows:
          - {cut_id: 0, item_number: 2, trend: 0.25}
          - {cut_id: 0, item_number: 3, trend: 0.25}
          - {cut_id: 1, item_number: 2, trend: 0.25}
          - {cut_id: 1, item_number: 3, trend: 0.25}
      - input: ref('int_page_links')
        rows: [{source_page_id: 1, target_page_id: 2}, {source_page_id: 3, target_page_id: 1, seen_micros: 10}]
    expect:
      rows:
        - {cut_id: 0, item_number: 1, related_number: 2}
        - {cut_id: 0, item_number: 1, related_number: 3}
        - {cut_id: 1, item_number: 1, related_number: 3}
