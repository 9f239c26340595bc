unit_tests:
  - name: shares_are_of_the_rows_read_but_label_coverage_is_of_those_kept
    description: Page views read are 3 rows and 5 in a skipped file, of which 2 are kept. An empty input has no share.
    model: data_quality
    given:
      - input: ref('stg_page_views')
        rows: [{url: a}, {url: b}, {url: c}]
      - input: ref('stg_skipped_files')
        rows: [{row_count: 5}]
      - input: ref('stg_links')
        rows: [{source_url: a}, {source_url: null}]
      - input: ref('stg_directory')
        rows: []
      - input: ref('stg_search_clicks')
        rows: []
      - input: ref('stg_catalog')
        rows: []
      - input: ref('int_views')
        rows: [{page_id: 1}, {page_id: 2}]
      - input: ref('int_input_rows')
        rows: [{input_name: page_views}, {input_name: links}, {input_name: links, reason: no url}]
      - input: ref('set_aside_rows')
        format: csv
        rows: |
          input_name,reason,row_count
          page_views,after as_of,1
          page_views,after as_of,5
          links,no url,1
      - input: ref('int_log_days')
        rows: [{views: 1, is_stray: true}, {views: 1, is_stray: false}]
      - input: ref('int_user_activity')
        rows: [{views: 1, is_crawler: true}, {views: 1, is_crawler: false}]
      - input: ref('label_coverage')
        rows: [{step: 1, method: exact, views: 2}]
    expect:
      format: csv
      rows: |
        input_name,outcome,reason,row_count,share
        page_views,read,,8,1
        page_views,kept,,2,0.25
        page_views,set aside,after as_of,6,0.75
        page_views,stray,far from the rest of the log,1,0.125
        page_views,crawler,more views in a day than a person makes,1,0.125
        page_views,label coverage,exact,2,1
        links,read,,2,1
        links,kept,,1,0.5
        links,set aside,no url,1,0.5
        directory,read,,0,
        directory,kept,,0,
        search_clicks,read,,0,
        search_clicks,kept,,0,
        catalog,read,,0,
        catalog,kept,,0,

  - name: every_back_off_step_has_a_row_with_its_share_of_views
    description: Of 8 views, 4 + 2 are exact and 2 have no label.
    model: label_coverage
    given:
      - input: ref('int_viewed_pages')
        format: csv
        rows: |
          method,is_uninformative,views
          exact,false,4
          exact,true,2
          ,false,2
    expect:
      format: csv
      rows: |
        step,method,pages,views,share_of_views,uninformative_views
        1,exact,2,6,0.75,2
        2,prefix,0,0,0,0
        3,site_vote,0,0,0,0
        4,parent_domain,0,0,0,0
        5,unlabelled,1,2,0.25,0

  - name: rows_that_are_unwanted_or_outside_the_window_are_counted_but_not_shown
    description: The window leaves out 1 row and 4 in a skipped file. An item id is shown as it was given.
    model: set_aside_rows
    given:
      - input: ref('int_input_rows')
        format: csv
        rows: |
          input_name,user_id,url,detail,reason
          page_views,ann,a.example,,
          page_views,ann,a.example,noon,unreadable time
          page_views,ann,a.example,noon,unreadable time
          page_views,bob,a.example,,robot
          page_views,cat,b.example,,robot
          page_views,ann,a.example,,after as_of
      - input: ref('int_duplicate_rows')
        rows: [{user_id: ann, url: "item-id:sku7"}]
      - input: ref('stg_skipped_files')
        rows: [{reason: after as_of, row_count: 4}]
    expect:
      format: csv
      rows: |
        reason,user_id,url,detail,row_count
        unreadable time,ann,a.example,noon,2
        robot,,,,2
        after as_of,,,,5
        duplicate,ann,sku7,,1

  - name: unlabelled_sites_rank_by_their_informative_views_and_then_by_name
    description: Shares are of all 16 views, labelled and uninformative ones included.
    model: unlabelled_sites
    given:
      - input: ref('label_coverage')
        rows: [{views: 5}, {views: 11}]
      - input: ref('int_viewed_pages')
        format: csv
        rows: |
          host,method,is_uninformative,views
          b.example,,false,2
          a.example,,false,2
          a.example,exact,false,5
          c.example,,false,3
          c.example,,false,1
          d.example,,true,3
    expect:
      format: csv
      rows: |
        rank,site,pages,views,share_of_views
        1,c.example,2,4,0.25
        2,a.example,1,2,0.125
        3,b.example,1,2,0.125

  - name: a_cookie_is_an_alias_of_each_user_that_its_views_count_for
    description: >
      Cookie c1 has one account. Cookie c2 has two, and keeps its signed-out views. The placeholder is nobody's.
    model: user_aliases
    given:
      - input: ref('stg_cookies')
        format: csv
        rows: |
          typed_cookie,cookie_id,user_id,is_shared
          c1,c1,ann,false
          c2,c2,c2,true
          guest,guest,,false
      - input: ref('stg_sign_ins')
        format: csv
        rows: |
          typed_cookie,account_id
          c1,
          c1,ann
          c2,
          c2,ann
          c2,bob
          guest,ann
    expect:
      format: csv
      rows: |
        cookie_id,user_id,is_shared
        c1,ann,false
        c2,ann,true
        c2,bob,true
        c2,c2,true
