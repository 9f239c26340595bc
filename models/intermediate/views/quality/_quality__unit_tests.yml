unit_tests:
  - name: a_rows_own_reason_comes_before_that_of_its_url
    description: A link's source comes before its target. A readable directory row is counted once, from its entry.
    model: int_input_rows
    given:
      - input: ref('int_urls')
        format: csv
        rows: |
          url,set_aside_reason
          good,
          private,not a public host
          ftp,not a web page
      - input: ref('stg_page_views')
        rows: [{url: good}, {url: private}, {url: private, set_aside_reason: robot}]
      - input: ref('stg_search_clicks')
        rows: [{url: private, query: boots}]
      - input: ref('stg_links')
        rows: [{source_url: good, target_url: ftp}, {source_url: private, target_url: ftp}]
      - input: ref('stg_catalog')
        rows: [{url: private}]
      - input: ref('stg_directory')
        rows: [{url: good, category: News}, {url: good, set_aside_reason: no category}]
      - input: ref('int_directory_entries')
        rows: [{url: good, category: News, origin: directory}, {url: good, category: Sports, origin: log}]
    expect:
      format: csv
      rows: |
        input_name,url,detail,reason
        page_views,good,,
        page_views,private,,not a public host
        page_views,private,,robot
        search_clicks,private,boots,not a public host
        links,good,ftp,not a web page
        links,private,ftp,not a public host
        catalog,private,,not a public host
        directory,good,,no category
        directory,good,News,

  - name: a_pages_views_are_its_rows_less_the_duplicates
    description: Page 1 has 5 - 2 views. Page 3 was never viewed.
    model: int_viewed_pages
    given:
      - input: ref('int_pages')
        format: csv
        rows: |
          page_id,host,view_rows
          1,a.example,5
          2,b.example,1
          3,c.example,0
      - input: ref('int_page_labels')
        rows: [{page_id: 1}, {page_id: 2}, {page_id: 3}]
      - input: ref('int_duplicate_rows')
        rows: [{page_id: 1}, {page_id: 1}]
    expect:
      rows: [{host: a.example, views: 3}, {host: b.example, views: 1}]
