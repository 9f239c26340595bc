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
