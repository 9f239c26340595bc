unit_tests:
  - name: a_page_with_several_rows_is_available_if_any_is
    model: int_catalog_pages
    given:
      - input: ref('int_urls')
        rows: [{url: small, page_id: 1, page: coat}, {url: large, page_id: 1, page: coat}]
      - input: ref('stg_catalog')
        rows:
          - {url: small, is_available: false, published_at: "1970-01-01 00:00:01"}
          - {url: large, is_available: true, published_at: "1970-01-01 00:00:02"}
    expect:
      rows: [{page: coat, is_available: true, published_micros: 1000000}]

  - name: a_query_that_the_directory_does_without_is_decoration
    description: Neither a listed host nor a listing made from a path says anything of a query.
    model: int_item_pages
    given:
      - input: ref('stg_inputs')
        rows: [{input_name: catalog, is_present: false}]
      - input: ref('int_main_site')
        rows: [{host: a.org}]
      - input: ref('int_catalog_pages')
        rows: []
      - &entries
        input: ref('int_directory_entries')
        rows:
          - {page: a.org, host: a.org, origin: directory}
          - {page: a.org/story, host: a.org, origin: directory}
          - {page: a.org/item.php, host: a.org, origin: path}
      - &pages
        input: ref('int_pages')
        format: csv
        rows: |
          page_id,page,host,view_rows
          1,a.org/story?slot=2,a.org,1
          2,a.org?p=7,a.org,1
          3,a.org/item.php?id=7,a.org,1
          4,a.org/unread,a.org,0
    expect:
      rows: [{page_id: 1, item: a.org/story}, {page_id: 2, item: "a.org?p=7"}, {page_id: 3, item: "a.org/item.php?id=7"}]

  - name: with_a_catalog_only_its_pages_are_items
    model: int_item_pages
    given:
      - input: ref('stg_inputs')
        rows: [{input_name: catalog, is_present: true}]
      - input: ref('int_main_site')
        rows: []
      - input: ref('int_catalog_pages')
        rows: [{page: "a.org/item.php?id=7"}, {page: a.org/item.php}, {page: a.org/unread}]
      - *entries
      - *pages
    expect:
      rows: [{page_id: 3, item: "a.org/item.php?id=7"}, {page_id: 4, item: a.org/unread}]

  - name: an_item_needs_visitors_or_the_catalogs_word
    description: >
      Item 1's second visitor came after cut 1. Item 2 is sold out today, 3 came out after cut 1, 4 is not out yet, and
      5 has no date.
    model: int_item_visitors
    overrides:
      vars: {min_host_visitors: 2}
    given:
      - input: ref('int_as_of')
        rows: [{as_of_micros: 86400000000}]
      - input: ref('int_forecast_cuts')
        rows: [{cut_id: 0, cut_micros: 86400000000}, {cut_id: 1, cut_micros: 0}]
      - input: ref('int_items')
        format: csv
        rows: |
          item_number,is_catalogued,is_available,published_micros
          1,false,true,
          2,true,false,
          3,true,true,1
          4,true,true,86400000001
          5,true,true,
      - input: ref('int_first_visits')
        rows:
          - {item_number: 1, visited_micros: 0}
          - {item_number: 1, visited_micros: 1}
          - {item_number: 2, visited_micros: 0}
    expect:
      format: csv
      rows: |
        cut_id,item_number,ever,age_micros
        0,1,2,86400000000
        1,2,1,0
        0,3,0,86399999999
        0,5,0,

  - name: an_unread_item_borrows_from_its_label
    description: >
      The label has (15 + 1) / (34 + 30) of the day. Item 2 is brand new, so it takes 1 / (1 + 1) of that. Item 1 is in
      no catalog, and borrows nothing.
    model: int_item_popularity
    given:
      - input: ref('int_item_visitors')
        format: csv
        rows: |
          cut_id,item_number,label_id,is_catalogued,age_micros,last_day,ever
          0,1,1,false,0,15,15
          0,2,1,true,0,0,0
          0,3,2,false,0,19,19
    expect:
      format: csv
      rows: |
        item_number,visitors_day,just_published
        1,0.234375,0
        2,0,0.125
        3,0.296875,0

  - name: a_reader_has_the_items_found_by_the_cut
    model: int_item_readers
    given:
      - input: ref('int_forecast_cuts')
        rows: [{cut_id: 0, cut_micros: 30}, {cut_id: 1, cut_micros: 20}, {cut_id: 2, cut_micros: 9}]
      - input: ref('int_first_visits')
        format: csv
        rows: |
          user_key,visit_number,visited_micros,next_visited_micros
          1,1,10,20
          1,2,20,21
          1,3,21,
    expect:
      rows: [{cut_id: 0, items: 3}, {cut_id: 1, items: 2}]

  - name: a_neighbour_takes_more_than_its_trend
    description: >
      Ten people read items 1 and 2, so 2 has all the weight of 1's neighbours. Less half its trend that is 0.875, which
      is 3.5 times the trend, and ten readers make it half sure. Item 1 trends too little to be anyone's neighbour.
    model: int_item_neighbours
    given:
      - input: ref('int_item_places')
        rows: [{cut_id: 0, item_number: 1, trend: 0.0001}, {cut_id: 0, item_number: 2, trend: 0.25}]
      - input: ref('int_item_readers')
        format: sql
        rows: select 0 as cut_id, range as user_key, 2 as items, 0 as last_micros from range(10)
      - input: ref('int_first_visits')
        format: sql
        rows: select range % 10 as user_key, 1 + range // 10 as item_number, item_number as visit_number from range(20)
    expect:
      rows: [{item_number: 1, neighbour_number: 2, lift: 1.75}]

  - name: the_days_trend_is_that_of_the_horizon_nearest_by_ratio
    description: Six hours is four times off a day, and 72 hours three times. Items 1 and 2 tie to twelve places.
    model: int_day_trends
    given:
      - input: ref('int_horizons')
        rows: [{horizon_id: 1, length_micros: 21600000000}, {horizon_id: 2, length_micros: 259200000000}]
      - input: ref('int_item_trends')
        format: csv
        rows: |
          horizon_id,item_number,label_id,trend
          1,1,1,0.75
          2,2,1,0.1250000000001
          2,1,1,0.125
          2,3,1,0.25
          2,4,2,0.0625
    expect:
      rows:
        - {horizon_id: 2, item_number: 3, place_in_label: 1}
        - {horizon_id: 2, item_number: 1, place_in_label: 2}
        - {horizon_id: 2, item_number: 2, place_in_label: 3}
        - {horizon_id: 2, item_number: 4, place_in_label: 1}

  - name: first_visits_are_numbered_by_time_and_then_by_item
    description: Pages 3 and 4 are both item 3, and page 9 is no item.
    model: int_first_visits
    given:
      - input: ref('int_page_items')
        rows:
          - {page_id: 1, item_number: 1}
          - {page_id: 2, item_number: 2}
          - {page_id: 3, item_number: 3}
          - {page_id: 4, item_number: 3}
      - input: ref('int_forecast_views')
        format: csv
        rows: |
          user_key,page_id,viewed_micros
          1,9,5
          1,3,10
          1,2,20
          1,1,20
          1,4,30
          2,1,15
    expect:
      format: csv
      rows: |
        user_key,item_number,visited_micros,visit_number,next_visited_micros
        1,3,10,1,20
        1,1,20,2,20
        1,2,20,3,
        2,1,15,1,

  - name: an_item_has_its_mean_trend_but_is_placed_by_its_highest
    description: Item 2 has a mean of (0.5 + 0) / 2, yet comes before item 1. It ties with item 3 to twelve places.
    model: int_item_places
    given:
      - input: ref('int_item_trends')
        format: csv
        rows: |
          horizon_id,item_number,label_id,trend
          1,1,1,0.375
          2,1,1,0.375
          1,2,1,0.5
          2,2,1,0
          1,3,2,0.5000000000001
    expect:
      rows:
        - {item_number: 2, trend: 0.25, place: 1, place_in_label: 1}
        - {item_number: 3, trend: 0.5000000000001, place: 2, place_in_label: 1}
        - {item_number: 1, trend: 0.375, place: 3, place_in_label: 2}

  - name: a_trend_is_a_weighted_sum_and_its_share_of_the_label_is_damped
    description: >
      Every weight is 0.5. Items 1 and 2 tie, and each has 0.24 / (0.48 + 0.02) of their label. Item 3 is alone in its
      label, and has 0.48 / (0.48 + 0.02).
    model: int_item_trends
    given:
      - input: ref('int_trend_weights')
        format: sql
        rows: |
          select 0 as cut_id, 1 as horizon_id, 0.5::double as weight, unnest([
            'visitors_quarter_hour', 'visitors_hour', 'visitors_six_hours', 'visitors_day', 'visitors_week',
            'visitors_month', 'visitors_ever', 'newcomer', 'just_published'
          ]) as feature
      - input: ref('int_item_popularity')
        rows:
          - &item {
              cut_id: 0, item_number: 2, label_id: 1, visitors_day: 0.48, visitors_quarter_hour: 0, visitors_hour: 0,
              visitors_six_hours: 0, visitors_week: 0, visitors_month: 0, visitors_ever: 0, newcomer: 0,
              just_published: 0,
            }
          - {<<: *item, item_number: 1}
          - {<<: *item, item_number: 3, label_id: 2, newcomer: 0.48}
    expect:
      rows:
        - {item_number: 3, trend: 0.48, share_of_label: 0.96, place: 1}
        - {item_number: 1, trend: 0.24, share_of_label: 0.48, place: 2}
        - {item_number: 2, trend: 0.24, share_of_label: 0.48, place: 3}

  - name: an_item_is_informative_not_withheld_and_labelled_or_catalogued
    description: >
      Each address names its case. The site `borrows` takes the least label of its listed pages, 2; page 9 is not
      listed. Label 3 is withheld, and label 4 uninformative.
    model: int_items
    given:
      - input: ref('int_item_pages')
        format: sql
        rows: |
          select unnest(['own', 'own', 'borrows', 'portal', 'withheld']) as item, false as is_page
          union all
          select unnest([
            'own/story', 'own/search', 'own/withheld', 'own/withheld-label', 'own/vague-label', 'own/bare', 'own/sold'
          ]), true
      - input: ref('int_host_labels')
        format: csv
        rows: |
          host_id,host,label_id,is_uninformative
          1,own,2,false
          2,borrows,,false
          3,portal,1,true
          4,withheld,1,false
      - input: ref('int_pages')
        format: csv
        rows: |
          page_id,page
          1,own/story
          2,own/search
          3,own/withheld
          4,own/withheld-label
          5,own/vague-label
          6,own/bare
          7,own/sold
      - input: ref('int_page_labels')
        format: csv
        rows: |
          page_id,host_id,listing_id,label_id,usable_label_id,is_uninformative
          1,1,1,1,1,false
          2,1,,1,,true
          3,1,,1,1,false
          4,1,,3,3,false
          5,1,,4,,false
          6,1,,,,false
          7,1,,,,false
          8,2,8,2,2,false
          9,2,8,1,1,false
          10,2,10,3,3,false
      - input: ref('int_labels')
        rows:
          - {label_id: 1, is_uninformative: false}
          - {label_id: 2, is_uninformative: false}
          - {label_id: 3, is_uninformative: false}
          - {label_id: 4, is_uninformative: true}
      - input: ref('int_catalog_pages')
        rows: [{page: own/sold, is_available: false}]
      - input: ref('int_withheld_hosts')
        rows: [{host_id: 4}]
      - input: ref('int_withheld_pages')
        rows: [{page_id: 3}]
      - input: ref('int_withheld_labels')
        rows: [{label_id: 3}]
    expect:
      format: csv
      rows: |
        item_number,page,label_id,is_catalogued,is_available
        1,borrows,2,false,true
        2,own,2,false,true
        3,own/sold,,true,false
        4,own/story,1,false,true

  - name: a_users_new_visits_within_the_horizon_have_equal_shares
    description: The horizon runs from after 100 up to 110, so each of two visits has 1 / 2. User 2 is not in the cut.
    model: int_new_visits
    given:
      - input: ref('int_cut_horizons')
        rows: [{cut_id: 1, horizon_id: 1, cut_micros: 100, length_micros: 10}]
      - input: ref('int_cut_users')
        rows: [{cut_id: 1, cut_micros: 100, user_key: 1}]
      - input: ref('int_first_visits')
        format: csv
        rows: |
          user_key,item_number,visited_micros
          1,1,100
          1,2,101
          1,3,110
          1,4,111
          2,1,105
    expect:
      rows: [{item_number: 2, share: 0.5}, {item_number: 3, share: 0.5}]

  - name: trends_are_fitted_on_the_items_of_the_cut_and_its_say_stops_at_300_users
    description: >
      Every feature is 1 / 8, and 1 / (0.003 + 0.125) is 7.8125. Cut 1 has 75 users, since item 9 was not there, so
      each of its two items has a quarter of that importance. Cut 2 has 600 and one item. Item 1's target is 1.
    model: int_trend_sums
    given:
      - input: ref('int_new_visits')
        rows:
          - {cut_id: 1, horizon_id: 1, item_number: 1, share: 75}
          - {cut_id: 1, horizon_id: 1, item_number: 9, share: 75}
          - {cut_id: 2, horizon_id: 1, item_number: 1, share: 600}
      - input: ref('int_item_popularity')
        rows:
          - &eighths {
              cut_id: 1, item_number: 1, visitors_quarter_hour: 0.125, visitors_hour: 0.125, visitors_six_hours: 0.125,
              visitors_day: 0.125, visitors_week: 0.125, visitors_month: 0.125, visitors_ever: 0.125, newcomer: 0.125,
              just_published: 0.125,
            }
          - {<<: *eighths, item_number: 2}
          - {<<: *eighths, cut_id: 2}
    expect:
      format: sql
      rows: |
        with features as (
          select unnest([
            'visitors_quarter_hour', 'visitors_hour', 'visitors_six_hours', 'visitors_day', 'visitors_week',
            'visitors_month', 'visitors_ever', 'newcomer', 'just_published'
          ]) as feature
        )
        select sums.*, 1 as horizon_id, 'trend' as part, own.feature, other.feature as other_feature
        from features as own, features as other, (
          values (1, 2 * 7.8125 / 4 / 64, 7.8125 / 4 / 8), (2, 7.8125 / 64, 7.8125 / 8)
        ) as sums (cut_id, product, target_product)

  - name: trend_weights_pool_their_cuts_by_importance
    description: >
      The square is 32 + 2 * 16 and the target 80 + 2 * 40. Two cuts of 40 users in all have a doubt of 1 / 4 + 10 / 40,
      so the pull is 32, and the weight (160 + 32 * 25) / (64 + 32).
    model: int_trend_weights
    given:
      - input: ref('int_cut_horizons')
        rows: [{cut_id: 0, horizon_id: 1}]
      - input: ref('int_training_cuts')
        rows:
          - {cut_id: 0, horizon_id: 1, training_cut_id: 1, returning_users: 10, importance: 1}
          - {cut_id: 0, horizon_id: 1, training_cut_id: 7, returning_users: 30, importance: 2}
      - input: ref('int_default_weights')
        rows: [{horizon_id: 1, part: trend, feature: a, weight: 25}, {horizon_id: 1, part: item, feature: b, weight: 1}]
      - input: ref('int_trend_sums')
        format: csv
        rows: |
          cut_id,horizon_id,part,feature,other_feature,product,target_product
          1,1,trend,a,a,32,80
          7,1,trend,a,a,16,40
    expect:
      rows: [{feature: a, weight: 10}]
