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

  - name: next_views_are_the_moves_within_the_horizon_from_an_item_of_the_cut
    description: The two days after cut 3 are days 2 and 1, with 2 + 4 moves to item 2 and 1 to item 3. Item 9 is new.
    model: int_next_views
    given:
      - input: ref('int_cut_horizons')
        rows: [{cut_id: 3, horizon_id: 1, span_days: 2}, {cut_id: 3, horizon_id: 2, span_days: 3}]
      - input: ref('int_day_trends')
        rows: [{cut_id: 3, horizon_id: 1, item_number: 1}]
      - input: ref('int_item_moves')
        format: csv
        rows: |
          item_number,next_number,days_before,moves
          1,2,3,50
          1,2,2,2
          1,2,1,4
          1,2,0,50
          1,3,1,1
          9,2,1,50
    expect:
      rows: [{next_number: 2, moves: 6, item_moves: 7}, {next_number: 3, moves: 1, item_moves: 7}]

  - name: an_earlier_cut_anchors_only_the_items_that_a_trail_went_on_from
    model: int_related_anchors
    given:
      - input: ref('int_next_views')
        rows: [{cut_id: 1, item_number: 1}, {cut_id: 1, item_number: 1}, {cut_id: 2, item_number: 2}]
      - input: ref('int_day_trends')
        rows: [{cut_id: 0, item_number: 2}, {cut_id: 1, item_number: 1}, {cut_id: 1, item_number: 2}]
    expect:
      rows: [{cut_id: 0, item_number: 2}, {cut_id: 1, item_number: 1}]

  - name: a_related_item_is_in_a_top_eleven_or_a_neighbour_or_has_the_least_share
    description: >
      Item 2 is eleventh overall, and 4 in the anchor's label; 3 and 5 are twelfth. Item 3's shares are all under 0.004,
      backward with 1 / (246 + 10). Item 6 has a lift of 2 on a trend of 0.125, and item 8 has 245 / 256 by the cut.
    model: int_related_features
    given:
      - input: ref('int_related_anchors')
        rows: [{cut_id: 1, item_number: 1, label_id: 1}]
      - input: ref('int_day_trends')
        format: sql
        rows: |
          select *, 1 as cut_id, 0.125::double as trend, 0.5::double as share_of_label
          from (
            values (1, 1, 1, 1), (2, 2, 11, 1), (3, 2, 12, 2), (4, 1, 30, 11), (5, 1, 31, 12)
            union all
            select range, 2, 30 + range, range from range(6, 11)
          ) as items (item_number, label_id, place, place_in_label)
      - input: ref('int_item_neighbours')
        rows: [{cut_id: 1, item_number: 1, neighbour_number: 6, lift: 2}]
      - input: ref('int_onward_shares')
        rows:
          - {cut_id: 1, item_number: 1, related_number: 3, onward: 0.0039, onward_today: 0.0039, onward_by_trend: 0}
          - {cut_id: 1, item_number: 1, related_number: 7, onward: 0, onward_today: 0.004, onward_by_trend: 0}
      - input: ref('int_item_moves')
        rows:
          - {item_number: 3, next_number: 1, days_before: 1, moves: 1}
          - {item_number: 8, next_number: 1, days_before: 1, moves: 245}
          - {item_number: 8, next_number: 1, days_before: 0, moves: 50}
      - input: ref('int_query_shares')
        rows:
          - {cut_id: 1, item_number: 1, related_number: 3, task: 0.0039}
          - {cut_id: 1, item_number: 1, related_number: 9, task: 0.004}
      - input: ref('int_link_shares')
        rows:
          - {cut_id: 1, item_number: 1, related_number: 3, collection: 0.0039}
          - {cut_id: 1, item_number: 1, related_number: 10, collection: 0.004}
    expect:
      format: csv
      rows: |
        related_number,same_label,social,onward_today,backward,task,collection
        2,0,0,0,0,0,0
        4,0.5,0,0,0,0,0
        6,0,0.25,0,0,0,0
        7,0,0,0.004,0,0,0
        8,0,0,0,0.95703125,0,0
        9,0,0,0,0,0.004,0
        10,0,0,0,0,0,0.004

  - name: a_related_items_main_source_is_its_largest_part_with_the_trails_as_one
    description: >
      The trend's weight is 0.25 and the others 0.5. Item 2's four trail features add up to 0.25, against 0.125 from
      `social`. Item 7's trend ties with its trails at 0.125.
    model: int_related_scores
    given:
      - input: ref('int_related_weights')
        format: sql
        rows: |
          select 0 as cut_id, 1 as horizon_id, feature, if(feature = 'trend', 0.25, 0.5)::double as weight
          from unnest([
            'onward', 'onward_today', 'onward_by_trend', 'backward', 'social', 'task', 'collection', 'same_label',
            'trend'
          ]) as features (feature)
      - input: ref('int_related_features')
        rows:
          - &pair {
              cut_id: 0, horizon_id: 1, related_number: 3, onward: 0, onward_today: 0, onward_by_trend: 0, backward: 0,
              social: 0.25, task: 0, collection: 0, same_label: 0, trend: 0,
            }
          - {<<: *pair, related_number: 2, onward: 0.125, onward_today: 0.125, onward_by_trend: 0.125, backward: 0.125}
          - {<<: *pair, related_number: 4, task: 0.5}
          - {<<: *pair, related_number: 5, collection: 0.5}
          - {<<: *pair, related_number: 6, same_label: 0.5}
          - {<<: *pair, related_number: 7, social: 0, onward: 0.25, trend: 0.5}
    expect:
      format: csv
      rows: |
        related_number,score,main_source
        2,0.375,onward
        3,0.125,social
        4,0.375,task
        5,0.375,collection
        6,0.375,same_label
        7,0.25,trending

  - name: an_anchor_counts_by_its_moves_to_items_of_the_cut_whose_say_stops_at_300
    description: >
      Every feature is 0.5, so importance is over 0.01 + 0.5. At cut 1 item 9 was not there, so the anchor has
      150 / 300, for a target of 75 / 150 and a miss. At cut 2 it has 150 / 600, for one target of 1.
    model: int_related_sums
    given:
      - input: ref('int_day_trends')
        rows: [{cut_id: 1, item_number: 2}, {cut_id: 1, item_number: 3}, {cut_id: 2, item_number: 2}]
      - input: ref('int_next_views')
        format: csv
        rows: |
          cut_id,item_number,next_number,moves
          1,1,2,75
          1,1,3,75
          1,1,9,50
          2,1,2,150
          2,3,2,450
      - input: ref('int_related_features')
        rows:
          - &halves {
              cut_id: 1, horizon_id: 1, item_number: 1, related_number: 2, onward: 0.5, onward_today: 0.5,
              onward_by_trend: 0.5, backward: 0.5, social: 0.5, task: 0.5, collection: 0.5, same_label: 0.5, trend: 0.5,
            }
          - {<<: *halves, related_number: 4}
          - {<<: *halves, cut_id: 2}
    expect:
      format: sql
      rows: |
        with features as (
          select unnest([
            'onward', 'onward_today', 'onward_by_trend', 'backward', 'social', 'task', 'collection', 'same_label',
            'trend'
          ]) as feature
        )
        select sums.*, 1 as horizon_id, 'related' as part, own.feature, other.feature as other_feature
        from features as own, features as other, (
          values (1, 0.5 / 0.51 * 2 * 0.25, 0.5 / 0.51 * 0.5 * 0.5), (2, 0.25 / 0.51 * 0.25, 0.25 / 0.51 * 0.5)
        ) as sums (cut_id, product, target_product)

  - name: a_related_source_that_no_cut_has_seen_keeps_its_default_weight
    description: >
      One cut of ten users has a doubt of 2, so `onward` moves to (640 + 128 * 25) / (64 + 128). No cut reads undated
      links, so `collection` has no sums.
    model: int_related_weights
    given:
      - input: ref('int_cut_horizons')
        rows: [{cut_id: 0, horizon_id: 1}]
      - input: ref('int_training_cuts')
        rows: [{cut_id: 0, horizon_id: 1, training_cut_id: 1, returning_users: 10, importance: 1}]
      - input: ref('int_default_weights')
        rows:
          - {horizon_id: 1, part: related, feature: onward, weight: 25}
          - {horizon_id: 1, part: related, feature: collection, weight: 25}
          - {horizon_id: 1, part: item, feature: trend, weight: 1}
      - input: ref('int_related_sums')
        format: csv
        rows: |
          cut_id,horizon_id,part,feature,other_feature,product,target_product
          1,1,related,onward,onward,64,640
    expect:
      rows: [{feature: onward, weight: 20}, {feature: collection, weight: 25}]
