unit_tests:
  - name: an_item_needs_enough_visitors_by_the_cut_and_no_query
    description: Item 1's second visitor came after cut 1. Its two give it 2 / (2 + 30).
    model: int_item_popularity
    overrides:
      vars: {min_host_visitors: 2}
    given:
      - input: ref('int_as_of')
        rows: [{as_of_micros: 86400000000}]
      - input: ref('int_forecast_cuts')
        rows: [{cut_id: 0}, {cut_id: 1}]
      - input: ref('int_items')
        rows:
          - {item_id: 1, item_number: 1, page: a.example/story}
          - {item_id: 2, item_number: 2, page: "a.example/reset?token=1"}
      - input: ref('int_first_visits')
        format: csv
        rows: |
          item_id,visited_micros
          1,0
          1,1
          2,0
          2,0
    expect:
      rows: [{cut_id: 0, item_number: 1, visitors_ever: 0.0625}]

  - name: candidates_are_trending_or_in_an_own_label_and_unvisited_at_the_cut
    description: >
      The user looks two places down. Item 1 was visited by the cut and item 2 only after it. Their label 9 reaches
      floor(0.25 * (5 + 2)) = 1 place down, to item 4.
    model: int_item_candidates
    given:
      - input: ref('int_item_depths')
        rows: [{cut_id: 1, cut_micros: 100, user_key: 1, depth: 2}]
      - input: ref('int_own_features')
        rows: [{cut_id: 1, user_key: 1, label_id: 9, historic: 0.25}]
      - input: ref('int_items')
        rows: [{item_id: 11, item_number: 1}, {item_id: 12, item_number: 2}]
      - input: ref('int_first_visits')
        rows: [{user_key: 1, item_id: 11, visited_micros: 100}, {user_key: 1, item_id: 12, visited_micros: 101}]
      - input: ref('int_item_trends')
        format: csv
        rows: |
          cut_id,item_number,label_id,place,place_in_label,share_of_label
          1,1,8,1,1,0.5
          1,2,8,2,2,0.25
          1,3,8,3,3,0.125
          1,4,9,4,1,0.5
          1,5,9,5,2,0.25
    expect:
      rows:
        - {item_number: 2, trend_by_interest: 0}
        - {item_number: 4, trend_by_interest: 0.125}
