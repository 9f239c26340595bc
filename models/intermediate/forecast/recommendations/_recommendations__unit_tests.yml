unit_tests:
  - name: a_user_looks_deeper_for_each_top_item_they_have_visited
    description: Of their two items by the cut, one is within the first 14 places. The third came later.
    model: int_item_seekers
    given:
      - input: ref('int_cut_users')
        rows: [{cut_id: 0, user_key: 2}, {cut_id: 1, user_key: 2}]
      - input: ref('int_new_visits')
        rows: [{cut_id: 1, user_key: 1}]
      - input: ref('int_item_readers')
        rows: [{cut_id: 1, user_key: 1, items: 2}]
      - input: ref('int_first_visits')
        rows:
          - {user_key: 1, item_number: 1, visit_number: 1}
          - {user_key: 1, item_number: 2, visit_number: 2}
          - {user_key: 1, item_number: 3, visit_number: 3}
      - input: ref('int_item_places')
        rows:
          - {cut_id: 1, item_number: 1, place: 14}
          - {cut_id: 1, item_number: 2, place: 15}
          - {cut_id: 1, item_number: 3, place: 1}
    expect:
      rows: [{cut_id: 1, user_key: 1, depth: 13}, {cut_id: 0, user_key: 2, depth: 12}]

  - name: candidates_are_trending_in_an_own_label_or_neighbours_and_unvisited_at_the_cut
    description: >
      The user looks two places down. Item 1 was visited by the cut and item 2 only after it. Their label 9 reaches
      floor(0.25 * (3 + 2)) = 1 place down, to item 4.
    model: int_item_candidates
    given:
      - input: ref('int_item_seekers')
        rows: [{cut_id: 1, user_key: 1, items: 1, depth: 2}]
      - input: ref('int_own_features')
        rows: [{cut_id: 1, user_key: 1, label_id: 9, historic: 0.25}]
      - input: ref('int_first_visits')
        rows: [{user_key: 1, item_number: 1, visit_number: 1}, {user_key: 1, item_number: 2, visit_number: 2}]
      - input: ref('int_item_neighbours')
        rows:
          - {cut_id: 1, item_number: 1, neighbour_number: 6, lift: 1}
          - {cut_id: 1, item_number: 2, neighbour_number: 7, lift: 1}
      - input: ref('int_item_places')
        format: csv
        rows: |
          cut_id,item_number,label_id,place,place_in_label
          1,1,8,1,1
          1,2,8,2,2
          1,3,8,3,3
          1,4,9,4,1
          1,5,9,5,2
    expect:
      rows: [{item_number: 2}, {item_number: 4}, {item_number: 6}]
