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

  - name: examples_are_the_candidates_of_users_who_visited_something_new
    description: User 1 split their visits between item 1 and item 9, which was no candidate. User 2 made none.
    model: int_item_examples
    given:
      - input: ref('int_new_visits')
        rows:
          - {cut_id: 1, horizon_id: 1, user_key: 1, item_number: 1, share: 0.5}
          - {cut_id: 1, horizon_id: 1, user_key: 1, item_number: 9, share: 0.5}
      - input: ref('int_item_features')
        format: csv
        rows: |
          cut_id,horizon_id,user_key,item_number
          1,1,1,1
          1,1,1,2
          1,1,2,1
          1,2,1,1
    expect:
      rows: [{user_key: 1, item_number: 1, target: 0.5}, {user_key: 1, item_number: 2, target: 0}]

  - name: interest_scales_an_items_share_of_its_label_and_history_its_trend
    description: Item 1 has 0.5 * 0.25 by interest and 0.125 * 3 by history. At the cut, the user had not read label 2.
    model: int_item_features
    given:
      - input: ref('int_item_seekers')
        rows: [{cut_id: 1, user_key: 1, depth: 12}]
      - input: ref('int_item_candidates')
        rows: [{cut_id: 1, user_key: 1, item_number: 1, lift: 3}, {cut_id: 1, user_key: 1, item_number: 2, lift: 0}]
      - input: ref('int_item_places')
        rows: [{cut_id: 1, item_number: 1, label_id: 1}, {cut_id: 1, item_number: 2, label_id: 2}]
      - input: ref('int_own_features')
        rows:
          - {cut_id: 1, user_key: 1, label_id: 1, historic: 0.25}
          - {cut_id: 0, user_key: 1, label_id: 2, historic: 0.5}
      - input: ref('int_item_trends')
        rows:
          - {cut_id: 1, item_number: 1, trend: 0.125, share_of_label: 0.5}
          - {cut_id: 1, item_number: 2, trend: 0.25, share_of_label: 0.75}
    expect:
      rows:
        - {item_number: 1, depth: 12, trend: 0.125, trend_by_interest: 0.125, trend_by_history: 0.375}
        - {item_number: 2, depth: 12, trend: 0.25, trend_by_interest: 0, trend_by_history: 0}

  - name: a_cuts_visits_are_scaled_to_its_trends_and_its_say_stops_at_300_users
    description: >
      The features average 0.125, and 1 / (0.003 + 0.125) is 7.8125. That is over 300 for each of cut 1's two examples,
      and over 500 for each of cut 2's 500 users. Scaled, the targets average the trend of 0.25. Cut 3 has no hit.
    model: int_item_sums
    given:
      - input: ref('int_item_examples')
        format: sql
        rows: |
          select *, 1 as horizon_id, 0.25::float as trend, 0.125::float as trend_by_interest, 0 as trend_by_history
          from (
            select 2 as cut_id, range as user_key, 1::double as target from range(500)
            union all
            values (1, 1, 1), (1, 1, 0), (3, 1, 0)
          )
    expect:
      format: sql
      rows: |
        with features (feature, x) as (values ('trend', 0.25), ('trend_by_interest', 0.125), ('trend_by_history', 0))
        select
          cut_id, 1 as horizon_id, 'item' as part, own.feature, other.feature as other_feature,
          importance * own.x * other.x as product, importance * own.x * 0.25 as target_product
        from features as own, features as other, (values (1, 2 * 7.8125 / 300), (2, 7.8125)) cuts (cut_id, importance)

  - name: a_cut_to_which_nobody_came_back_is_no_evidence_for_item_weights
    description: One cut of ten users has a doubt of 1 + 10 / 10, so the weight is (640 + 128 * 25) / (64 + 128).
    model: int_item_weights
    given:
      - input: ref('int_cut_horizons')
        rows: [{cut_id: 0, horizon_id: 1}]
      - input: ref('int_training_cuts')
        rows:
          - {cut_id: 0, horizon_id: 1, training_cut_id: 1, returning_users: 10, importance: 1}
          - {cut_id: 0, horizon_id: 1, training_cut_id: 2, returning_users: 0, importance: 1}
      - input: ref('int_default_weights')
        rows: [{horizon_id: 1, part: item, feature: a, weight: 25}, {horizon_id: 1, part: trend, feature: b, weight: 1}]
      - input: ref('int_item_sums')
        rows: [{cut_id: 1, horizon_id: 1, part: item, feature: a, other_feature: a, product: 64, target_product: 640}]
    expect:
      rows: [{feature: a, weight: 20}]

  - name: each_model_ranks_the_same_candidates_and_gains_by_hits_in_its_first_ten
    description: >
      User 1 visited item 3. It is first in the blend, 0.25 + 4 * 0.125 + 0.0625 against 0.625; third by trend; first by
      affinity, 0.125 + 0.25 / 4 against 0.5 / 4; and second by history. User 2 visited the last two of eleven tied
      items, and user 3 no candidate. Cut 7 is not scored.
    model: int_recommendation_hits
    given:
      - input: ref('int_cut_horizons')
        rows: [{cut_id: 1, horizon_id: 1, is_scored: true}, {cut_id: 7, horizon_id: 1, is_scored: false}]
      - input: ref('int_item_weights')
        rows:
          - {cut_id: 1, horizon_id: 1, feature: trend, weight: 1}
          - {cut_id: 1, horizon_id: 1, feature: trend_by_interest, weight: 4}
          - {cut_id: 1, horizon_id: 1, feature: trend_by_history, weight: 1}
      - input: ref('int_new_visits')
        format: csv
        rows: |
          cut_id,horizon_id,user_key
          1,1,1
          1,1,2
          1,1,2
          1,1,3
          7,1,1
      - input: ref('int_item_examples')
        format: sql
        rows: |
          select 1 as cut_id, 1 as horizon_id, *
          from (
            values (1, 1, 0.5, 0, 0, 0), (1, 2, 0.5, 0, 0.125, 0), (1, 3, 0.25, 0.125, 0.0625, 1)
            union all
            select 2, range, 0.0625, 0, 0, if(range >= 10, 0.5, 0) from range(1, 12)
          ) as examples (user_key, item_number, trend, trend_by_interest, trend_by_history, target)
    expect:
      format: sql
      rows: |
        select 1 as horizon_id, model, users.*
        from (
          values ('blend', 1), ('trending', 0.5), ('trending_by_affinity', 1), ('item_knn', 1 / log2(3))
        ) as models (model, first_gain), lateral (
          values (1, 1, 1, first_gain), (2, 2, 1, 1 / log2(11)), (3, 1, 0, 0)
        ) as users (user_key, new_items, hits, gain)
