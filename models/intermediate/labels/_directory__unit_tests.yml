version: 2

unit_tests:
  - name: a_path_gives_its_leading_folders_unless_the_directory_covers_it
    description: Pages 10 to 12 have one visitor each, so they keep only a folder that two people share.
    model: int_path_listings
    overrides:
      vars: &vars {path_label_depth: 2, excluded_top_categories: null, min_host_visitors: 2}
    given:
      - input: ref('int_pages')
        rows:
          - {page_id: 1, host: a.com, page: a.com}
          - {page_id: 2, host: a.com, page: a.com/sport/golf/open/day-one}
          - {page_id: 3, host: a.com, page: "a.com/news/2024/05/vote?from=a/b"}
          - {page_id: 4, host: a.com, page: a.com/arts/film}
          - {page_id: 5, host: a.com, page: a.com/arts/film/review}
          - {page_id: 6, host: a.com, page: a.com/about}
          - {page_id: 7, host: a.com, page: a.com/2024/untitled}
          - {page_id: 8, host: a.com, page: a.com/shop/hats}
          - {page_id: 9, host: b.com, page: b.com/never/viewed}
          - {page_id: 10, host: a.com, page: a.com/reset/token1/done}
          - {page_id: 11, host: a.com, page: a.com/reset/token2/done}
          - {page_id: 12, host: a.com, page: a.com/ann@mail.com}
      - input: ref('int_hosts')
        rows:
          - {host: a.com, view_rows: 8}
          - {host: b.com, view_rows: 0}
      - input: ref('int_main_site')
        rows:
          - {host: a.com}
      - input: ref('stg_directory')
        rows:
          - {url: /shop}
      - input: ref('int_urls')
        rows:
          - {url: /shop, page: a.com/shop}
          - {url: p1, page_id: 1}
          - {url: p2, page_id: 2}
          - {url: p3, page_id: 3}
          - {url: p4, page_id: 4}
          - {url: p5, page_id: 5}
          - {url: p6, page_id: 6}
          - {url: p7, page_id: 7}
          - {url: p8, page_id: 8}
          - {url: p10, page_id: 10}
          - {url: p11, page_id: 11}
          - {url: p12, page_id: 12}
      - input: ref('stg_page_views')
        format: csv
        rows: |
          user_id,url,set_aside_reason
          ann,p1,
          bob,p1,
          ann,p2,
          bob,p2,
          ann,p3,
          bob,p3,
          ann,p6,
          bob,p6,
          ann,p7,
          bob,p7,
          ann,p8,
          bob,p8,
          ann,p4,
          bob,p5,
          ann,p10,
          ann,p10,
          bot,p10,robot
          bob,p11,
          ann,p12,
    expect:
      rows:
        - {page_id: 1, category: Home}
        - {page_id: 2, category: sport/golf}
        - {page_id: 3, category: news}
        - {page_id: 4, category: arts/film}
        - {page_id: 5, category: arts/film}
        - {page_id: 6, category: about}
        - {page_id: 10, category: reset}
        - {page_id: 11, category: reset}

  - name: an_odp_directory_loses_world_and_regional
    model: int_directory_entries
    overrides:
      vars: *vars
    given:
      - input: ref('stg_directory')
        rows:
          - {url: a.com, category: "Top/Computers/ Open_Source //"}
          - {url: a.com, category: regional/Europe}
          - {url: a.com, category: Top/World}
          - {url: a.com, category: Top/}
          - {url: localhost, category: Arts}
      - &urls
        input: ref('int_urls')
        rows:
          - {url: a.com, page_id: 1}
          - {url: localhost, set_aside_reason: not a public host}
      - &no_paths
        input: ref('int_path_listings')
        rows: []
      - &logged
        input: ref('int_logged_listings')
        rows: [{page_id: 1, category: Overruled by the directory}]
    expect:
      rows:
        - {label: Computers/Open Source, set_aside_reason: null}
        - {label: regional/Europe, set_aside_reason: excluded top category}
        - {label: World, set_aside_reason: excluded top category}
        - {label: "", set_aside_reason: no category}
        - {label: Arts, set_aside_reason: not a public host}

  - name: a_newspaper_keeps_its_world_section
    model: int_directory_entries
    overrides:
      vars: *vars
    given:
      - input: ref('stg_directory')
        rows:
          - {url: a.com, category: World}
          - {url: a.com, category: Regional}
      - *urls
      - *no_paths
      - *logged
    expect:
      rows:
        - {label: World, set_aside_reason: null}
        - {label: Regional, set_aside_reason: null}

  - name: the_commonest_category_in_the_log_labels_a_page
    description: Page 1 has two spellings of Golf against one of Arts, and three views with none. Page 2 is a tie.
    model: int_logged_listings
    given:
      - input: ref('int_urls')
        rows: [{url: a, page_id: 1}, {url: a2, page_id: 1}, {url: b, page_id: 2}, {url: c, page_id: 3}]
      - input: ref('stg_page_views')
        format: csv
        rows: |
          url,category,set_aside_reason
          a,Sport > Golf,
          a2,sport/golf,
          a,Arts,
          a,(not set),
          a,(not set),
          a,(not set),
          b,Tennis,
          b,Chess,
          c,Arts,robot
    expect:
      rows: [{page_id: 1, category: Sport/Golf}, {page_id: 2, category: Chess}]
