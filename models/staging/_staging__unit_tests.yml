version: 2

unit_tests:
  - name: ids_are_respelt_and_placeholders_named
    description: The hash is the MD5 of the empty text. With so few users, 0 is taken for a person.
    model: stg_odd_user_ids
    overrides: &no_as_of {vars: {as_of: null, lookback_days: null}}
    given:
      - &no_window {input: "ref('stg_log_window')", rows: []}
      - input: ref('base_search_clicks')
        rows: [{user_id: "12.00"}, {user_id: undefined}]
      - input: ref('base_page_views')
        rows:
          - {user_id: "\u00a0007 "}
          - {user_id: "007.0"}
          - {user_id: "1001.0"}
          - {user_id: "1001.50"}
          - {user_id: "0"}
          - {user_id: " "}
          - {user_id: Nan}
          - {user_id: NaN}
          - {user_id: "#N/A"}
          - {user_id: (not set)}
          - {user_id: undefined}
          - {user_id: 00000000-0000-0000-0000-000000000000}
          - {user_id: D41D8CD98F00B204E9800998ECF8427E}
          - {user_id: "1.23457E+11"}
    expect:
      rows:
        - {user_id: "12", set_aside_reason: null}
        - {user_id: "007", set_aside_reason: null}
        - {user_id: "1001", set_aside_reason: null}
        - {user_id: "", set_aside_reason: null}
        - {user_id: NaN, set_aside_reason: placeholder user}
        - {user_id: "#N/A", set_aside_reason: placeholder user}
        - {user_id: (not set), set_aside_reason: placeholder user}
        - {user_id: undefined, set_aside_reason: placeholder user}
        - {user_id: 00000000-0000-0000-0000-000000000000, set_aside_reason: placeholder user}
        - {user_id: D41D8CD98F00B204E9800998ECF8427E, set_aside_reason: placeholder user}
        - {user_id: "1.23457E+11", set_aside_reason: rounded user id}

  - name: a_default_number_is_a_placeholder_where_it_dwarfs_all_others
    description: >
      Ten people have a view each. 0 has four, and -1 only three. Among these names, a quiet `null` and a lone `7.0` are
      people too.
    model: stg_odd_user_ids
    overrides: *no_as_of
    given:
      - *no_window
      - input: ref('base_search_clicks')
        rows: []
      - input: ref('base_page_views')
        rows: [
          {user_id: a}, {user_id: b}, {user_id: c}, {user_id: d}, {user_id: e},
          {user_id: f}, {user_id: g}, {user_id: h}, {user_id: i}, {user_id: "7.0"}, {user_id: "null"},
          {user_id: "0"}, {user_id: "0"}, {user_id: "0"}, {user_id: "0"}, {user_id: "-1"}, {user_id: "-1"}, {user_id: "-1"},
        ]
    expect:
      rows: [{user_id: "0", set_aside_reason: placeholder user}]

  - name: page_views_are_trimmed_and_set_aside_with_a_reason
    model: stg_checked_page_views
    given:
      - input: ref('stg_cookies')
        rows: [{typed_cookie: c1, user_id: ann}, {typed_cookie: guest, set_aside_reason: placeholder user}]
      - &odd_ids
        input: ref('stg_odd_user_ids')
        rows:
          - {typed_id: "007 ", user_id: "007"}
          - {typed_id: " ", user_id: ""}
          - {typed_id: guest, user_id: guest, set_aside_reason: placeholder user}
      - input: ref('base_page_views')
        rows:
          - {user_id: "007 ", window_id: " w", viewed_at: "1990-01-01", sequence: 2, url: a.com}
          - {user_id: " ", viewed_at: "2024-01-01", url: a.com}
          - {user_id: b, url: a.com}
          - {user_id: c, viewed_at: "1989-12-31 23:59:59", url: a.com}
          - {user_id: d, viewed_at: "2024-01-01"}
          - {user_id: e, problem: ragged row}
          - {user_id: guest, viewed_at: "2024-01-01", url: a.com}
          - {cookie_id: c1, viewed_at: "2024-01-01", url: a.com}
          - {cookie_id: c2, user_id: guest, viewed_at: "2024-01-01", url: a.com}
          - {cookie_id: c1, user_id: bob, viewed_at: "2024-01-01", url: a.com}
          - {cookie_id: guest, viewed_at: "2024-01-01", url: a.com}
          - {user_id: f, unread_time: soon, url: a.com}
    expect:
      rows:
        - {user_id: "007", window_id: w, sequence: 2, set_aside_reason: null}
        - {user_id: "", window_id: "", sequence: 0, set_aside_reason: no user}
        - {user_id: b, window_id: "", sequence: 0, set_aside_reason: no time}
        - {user_id: c, window_id: "", sequence: 0, set_aside_reason: time before 1990}
        - {user_id: d, window_id: "", sequence: 0, set_aside_reason: no url}
        - {user_id: e, window_id: "", sequence: 0, set_aside_reason: ragged row}
        - {user_id: guest, window_id: "", sequence: 0, set_aside_reason: placeholder user}
        - {user_id: ann, window_id: "", sequence: 0, set_aside_reason: null}
        - {user_id: c2, window_id: "", sequence: 0, set_aside_reason: null}
        - {user_id: bob, window_id: "", sequence: 0, set_aside_reason: null}
        - {user_id: null, window_id: "", sequence: 0, set_aside_reason: placeholder user}
        - {user_id: f, window_id: "", sequence: 0, set_aside_reason: unreadable time}

  - name: a_search_needs_a_query_but_no_click_user_or_time
    model: stg_search_clicks
    overrides: {vars: {as_of: null, lookback_days: null}}
    given:
      - *odd_ids
      - input: ref('stg_log_window')
        rows: []
      - input: ref('base_search_clicks')
        rows:
          - {query: golf, url: " ", user_id: " "}
          - {query: " ", url: a.com, user_id: "007 "}
          - {query: old, url: a.com, user_id: guest, clicked_at: "1970-01-01"}
    expect:
      rows:
        - {query: golf, url: null, user_id: null, set_aside_reason: null}
        - {query: " ", url: a.com, user_id: "007", set_aside_reason: no query}
        - {query: old, url: a.com, user_id: null, set_aside_reason: time before 1990}

  - name: a_referrer_has_a_query_only_on_a_results_page
    model: stg_referrers
    given:
      - input: ref('stg_page_views')
        rows:
          - {referrer_url: "https://www.google.co.uk/search?oq=go&q=caf%C3%A9+golf#top"}
          - {referrer_url: "https://uk.search.yahoo.com/search;_ylt=1?p=tips"}
          - {url: "https://duckduckgo.com/?q=tips"}
          - {url: "https://a.com/search?q=tips"}
          - {referrer_url: "https://www.google.com/url?q=https://a.com"}
          - {referrer_url: "https://google.shop.com/search?q=tips"}
          - {referrer_url: "android-app://com.google.android.googlequicksearchbox/"}
          - {referrer_url: "https://r.search.yahoo.com/_ylt=1/RV=2"}
          - {referrer_url: "https://m.baidu.com/from=844b/s?word=putt"}
          - {referrer_url: "https://ask.fm/web?q=tips"}
          - {referrer_url: "https://a.com/", set_aside_reason: no user}
      - input: ref('search_engines')
        rows:
          - {engine: google, results_path: /search, parameter: q}
          - {engine: search.yahoo, results_path: /search, parameter: p}
          - {engine: duckduckgo.com, parameter: q}
          - {engine: baidu.com, results_path: "%/s", parameter: word}
          - {engine: ask.com, results_path: /web, parameter: q}
    expect:
      rows:
        - {engine: google, query: café golf}
        - {engine: search.yahoo, query: tips}
        - {engine: duckduckgo.com, query: tips}
        - {engine: baidu.com, query: putt}
        - {engine: search.yahoo, query: null}
        - {engine: google, query: null}
        - {engine: null, query: null}
        - {engine: google, query: null}
        - {engine: null, query: null}

  - name: views_at_the_ends_of_the_window_are_kept
    model: stg_page_views
    overrides:
      vars: {as_of: "1970-01-03", lookback_days: 1}
    given:
      - input: ref('stg_log_window')
        rows: [{earliest_micros: 86400000000, as_of_micros: 172800000000}]
      - input: ref('stg_checked_page_views')
        rows:
          - {user_id: a, viewed_at: "1970-01-01 23:59:59.999999"}
          - {user_id: b, viewed_at: "1970-01-02"}
          - {user_id: c, viewed_at: "1970-01-03"}
          - {user_id: d, viewed_at: "1970-01-03 00:00:00.000001"}
          - {user_id: e, viewed_at: "1970-01-04", set_aside_reason: no url}
    expect:
      rows:
        - {user_id: a, is_outside_log_window: true, set_aside_reason: before lookback_days}
        - {user_id: b, is_outside_log_window: false, set_aside_reason: null}
        - {user_id: c, is_outside_log_window: false, set_aside_reason: null}
        - {user_id: d, is_outside_log_window: true, set_aside_reason: after as_of}
        - {user_id: e, is_outside_log_window: true, set_aside_reason: no url}

  - name: only_dated_searches_can_be_outside_the_window
    model: stg_search_clicks
    overrides:
      vars: {as_of: "2000-01-02", lookback_days: 1}
    given:
      - *odd_ids
      - input: ref('stg_log_window')
        rows: [{earliest_micros: 946684800000000, as_of_micros: 946771200000000}]
      - input: ref('base_search_clicks')
        rows:
          - {query: early, clicked_at: "1999-12-31 23:59:59"}
          - {query: last, clicked_at: "2000-01-02"}
          - {query: late, clicked_at: "2000-01-02 00:00:01"}
          - {query: undated}
    expect:
      rows:
        - {query: early, set_aside_reason: before lookback_days}
        - {query: last, set_aside_reason: null}
        - {query: late, set_aside_reason: after as_of}
        - {query: undated, set_aside_reason: null}

  - name: a_lookback_counts_from_the_last_readable_view_that_is_not_stray
    description: The crawler is the one outlier of three users. Its view of 4 January is near the log; its others are not.
    model: stg_log_window
    overrides:
      vars: {as_of: null, lookback_days: 0.5, outlier_share: 0.4, outlier_min_daily_views: 0}
    given:
      - &crawled_log
        input: ref('base_page_views')
        format: csv
        rows: |
          user_id,viewed_at,url
          ann,1990-01-02,a
          bob,1990-01-03,a
          crawler,1990-01-04,a
          bob,1990-01-05,
          crawler,2036-01-01,a
          crawler,2036-01-02,a
    expect:
      rows: [{earliest_micros: 631368000000000, as_of_micros: 631411200000000}]

  - name: a_given_as_of_ends_the_window
    model: stg_log_window
    overrides:
      vars: {as_of: "1970-01-02T02:00:00+02:00", lookback_days: null}
    given: [*crawled_log]
    expect:
      rows: [{earliest_micros: null, as_of_micros: 86400000000}]

  - name: with_neither_var_the_window_has_no_ends
    model: stg_log_window
    overrides:
      vars: {as_of: null, lookback_days: null}
    given: [*crawled_log]
    expect:
      rows: [{earliest_micros: null, as_of_micros: null}]

  - name: availability_is_read_as_feeds_and_spreadsheets_spell_it
    model: stg_catalog
    given:
      - input: ref('base_catalog')
        rows:
          - {url: a}
          - {url: b, is_available: In Stock}
          - {url: c, is_available: "https://schema.org/OutOfStock"}
          - {url: d, is_available: "0.0"}
          - {url: e, is_available: maybe}
    expect:
      rows:
        - {url: a, is_available: true, set_aside_reason: null}
        - {url: b, is_available: true, set_aside_reason: null}
        - {url: c, is_available: false, set_aside_reason: null}
        - {url: d, is_available: false, set_aside_reason: null}
        - {url: e, is_available: null, set_aside_reason: unreadable availability}

  - name: a_listing_needs_a_url_of_at_most_65536_bytes_and_a_category
    description: Only a > with space on both sides divides levels. The problem that the reader found comes first.
    model: stg_directory
    given:
      - input: ref('base_directory')
        format: sql
        rows: |
          select *, 'directory.csv' as source_file, cast(null as string) as unread_text
          from (
              values
              (repeat('a', 65536), 'A > B>C', null),
              (repeat('a', 65537), 'A', null),
              ('', 'B', null),
              ('a.example', ' ', null),
              (null, 'C', 'malformed row')
          ) as listings (url, category, problem)
    expect:
      rows:
        - {category: A/B>C, set_aside_reason: null}
        - {category: A, set_aside_reason: url too long}
        - {category: B, set_aside_reason: no url}
        - {category: " ", set_aside_reason: no category}
        - {category: C, set_aside_reason: malformed row}

  - name: a_link_needs_two_urls_of_at_most_65536_bytes
    description: The file names the row. The problem that the reader found comes first.
    model: stg_links
    given:
      - input: ref('base_links')
        format: sql
        rows: |
          select *, cast(null as string) as unread_text
          from (
              values
              ('longest', repeat('a', 65536), repeat('b', 65536), null),
              ('long source', repeat('a', 65537), 'b', null),
              ('long target', 'a', repeat('b', 65537), null),
              ('no source', null, 'b', null),
              ('no target', 'a', '', null),
              ('unread', null, null, 'malformed row')
          ) as links (source_file, source_url, target_url, problem)
    expect:
      format: csv
      rows: |
        source_file,set_aside_reason
        longest,
        long source,url too long
        long target,url too long
        no source,no url
        no target,no url
        unread,malformed row

  - name: a_referrer_stands_in_only_for_an_input_that_is_derived
    description: Search clicks were given, so the search engine's referrer is not needed.
    model: stg_referrals
    given:
      - input: ref('stg_inputs')
        rows: [{input_name: links, is_derived: true}, {input_name: search_clicks, is_derived: false}]
      - input: ref('stg_referrers')
        rows: [{referrer_url: a.example}, {referrer_url: google.com, engine: google}]
      - input: ref('stg_page_views')
        format: csv
        rows: |
          url,referrer_url,set_aside_reason
          linked,a.example,
          crawled,a.example,robot
          found,google.com,
          typed,,
    expect:
      rows: [{input_name: links, referrer_url: a.example, url: linked}]
