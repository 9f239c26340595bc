unit_tests:
  - name: urls_become_pages
    model: int_normalised_urls
    overrides: {vars: {default_host: null, extra_tracking_parameters: []}}
    given:
      - input: ref('tracking_parameters')
        rows: [{parameter: utm_*, is_ambiguous: false}, {parameter: gclid, is_ambiguous: false}]
      - input: ref('int_distinct_urls')
        rows:
          - {url: "HTTPS://WWW.Chess.org:443/Openings//index.html?UTM_source=x&id=2#top"}
          - {url: "https://www.chess.org/a/?gclid=1&&b=&utm=3"}
          - {url: "\t//ann:secret@m.chess.org./caf%C3%A9+x%2Fy "}
          - {url: "www2.www.chess.org/%FF%41?"}
          - {url: "http://www.org/index.php/index.htm"}
          - {url: "chess.org:8080/100%"}
          - {url: "mailto:ann@chess.org"}
          - {url: "http://10.0.0.1/a"}
          - {url: "http://[::1]/a"}
          - {url: "https://printer.lan/"}
          - {url: "http://intranet/a.b"}
          - {url: "/a"}
    expect:
      rows:
        - {page: "chess.org/Openings?id=2", host: chess.org, set_aside_reason: null}
        - {page: "chess.org/a?b=&utm=3", host: chess.org, set_aside_reason: null}
        - {page: "chess.org/café+x/y", host: chess.org, set_aside_reason: null}
        - {page: "www.chess.org/%FF%41", host: www.chess.org, set_aside_reason: null}
        - {page: "www.org/index.php", host: www.org, set_aside_reason: null}
        - {page: "chess.org/100%", host: chess.org, set_aside_reason: null}
        - {page: null, host: null, set_aside_reason: not a web page}
        - {page: null, host: null, set_aside_reason: not a public host}
        - {page: null, host: null, set_aside_reason: not a public host}
        - {page: null, host: null, set_aside_reason: not a public host}
        - {page: null, host: null, set_aside_reason: not a public host}
        - {page: null, host: null, set_aside_reason: path with no host}

  - name: a_bare_path_takes_the_default_host
    model: int_normalised_urls
    overrides: {vars: {default_host: "https://www.Paper.example/", extra_tracking_parameters: []}}
    given:
      - input: ref('tracking_parameters')
        rows: []
      - input: ref('int_distinct_urls')
        rows: [{url: /}, {url: "/sport/?p=2"}, {url: //other.example/a}]
    expect:
      rows: [{page: paper.example}, {page: "paper.example/sport?p=2"}, {page: other.example/a}]

  - name: an_ambiguous_parameter_goes_only_with_a_word_and_an_extra_one_always
    model: int_normalised_urls
    overrides: {vars: {default_host: null, extra_tracking_parameters: [Slot]}}
    given:
      - input: ref('tracking_parameters')
        rows: [{parameter: ref, is_ambiguous: true}]
      - input: ref('int_distinct_urls')
        rows: [{url: "a.org/a?REF=home"}, {url: "a.org/b?id=7&ref=most_read&slot=3"}, {url: "a.org/c?ref=A123"}]
    expect:
      rows: [{page: a.org/a}, {page: "a.org/b?id=7"}, {page: "a.org/c?ref=A123"}]

  - name: spellings_of_a_page_share_an_id
    model: int_respelt_pages
    given:
      - input: ref('int_normalised_urls')
        format: csv
        rows: |
          url_id,page,view_rows
          4,a.org,1
          2,a.org,10
          3,b.org,5
          5,,1
          6,,1
    expect:
      format: csv
      rows: |
        url_id,page_id,view_rows
        2,2,11
        4,2,11

  - name: a_site_counts_the_hosts_under_it
    description: paper.co.uk has 95 of 100 views with its blog. co.uk has them all, but is no viewed host.
    model: int_main_site
    given:
      - input: ref('int_hosts')
        rows: [{view_rows: 80}, {view_rows: 15}, {view_rows: 5}]
      - input: ref('int_host_domains')
        format: csv
        rows: |
          host,domain,view_rows
          paper.co.uk,paper.co.uk,80
          paper.co.uk,co.uk,80
          blog.paper.co.uk,blog.paper.co.uk,15
          blog.paper.co.uk,paper.co.uk,15
          blog.paper.co.uk,co.uk,15
          other.co.uk,other.co.uk,5
          other.co.uk,co.uk,5
    expect:
      rows: [{host: paper.co.uk}]

  - name: routes_sessions_dots_and_proxies
    model: int_normalised_urls
    overrides: {vars: {default_host: null, extra_tracking_parameters: []}}
    given:
      - input: ref('tracking_parameters')
        rows: [{parameter: phpsessid, is_ambiguous: false}]
      - input: ref('int_distinct_urls')
        rows:
          - {url: "https://app.org/shop/?v=2#!/boots?size=9"}
          - {url: "https://a.org/world;JSESSIONID=AB12?PHPSESSID=3"}
          - {url: "https://a.org/x/./y/%2E%2E/../../z/.hidden"}
          - {url: "https://a-org.cdn.ampproject.org/c/s/www.a.org/amp/1"}
          - {url: "https://www.google.co.uk/amp/s/a.org/2"}
          - {url: "https://www-my--club-co-uk.translate.goog/3"}
          - {url: "item-id:www.A/../1?"}
    expect:
      rows:
        - {page: "app.org/shop/boots?v=2"}
        - {page: a.org/world}
        - {page: a.org/z/.hidden}
        - {page: a.org/amp/1}
        - {page: a.org/2}
        - {page: my-club.co.uk/3}
        - {page: "www.A/../1?"}

  - name: urls_come_from_every_readable_row_and_only_page_views_count
    description: No row that is set aside counts, nor a search with no click, nor a search engine's referrer.
    model: int_distinct_urls
    given:
      - input: ref('stg_page_views')
        rows: [{url: viewed}, {url: viewed}, {url: viewed, set_aside_reason: robot}]
      - input: ref('stg_directory')
        rows: [{url: viewed}, {url: listed}, {url: bad, set_aside_reason: no category}]
      - input: ref('stg_search_clicks')
        rows: [{url: clicked}, {url: null}, {url: bad, set_aside_reason: unreadable time}]
      - input: ref('stg_links')
        rows: [{source_url: source, target_url: target}, {source_url: bad, target_url: bad, set_aside_reason: no url}]
      - input: ref('stg_catalog')
        rows: [{url: offered}, {url: bad, set_aside_reason: unreadable time}]
      - input: ref('stg_referrers')
        rows: [{referrer_url: referrer}, {referrer_url: results, engine: google}]
    expect:
      format: csv
      rows: |
        url,view_rows
        viewed,2
        listed,0
        clicked,0
        source,0
        target,0
        offered,0
        referrer,0

  - name: a_host_is_under_each_domain_of_two_or_more_parts_and_an_item_under_none
    model: int_host_domains
    given:
      - input: ref('int_hosts')
        rows: [{host: eu.shop.example}, {host: sku.12, is_item: true}]
    expect:
      rows: [{parts: 2, domain: shop.example}, {parts: 3, domain: eu.shop.example}]

  - name: spellings_of_a_page_share_its_id_and_a_url_set_aside_has_none
    description: URLs 1 and 2 are one page, with 1 + 2 rows.
    model: int_urls
    given:
      - input: ref('int_respelt_pages')
        rows: [{url_id: 1, page_id: 1, view_rows: 3}, {url_id: 2, page_id: 1, view_rows: 3}]
      - input: ref('int_normalised_urls')
        format: csv
        rows: |
          url_id,view_rows,set_aside_reason
          1,1,
          2,2,
          3,4,
          4,8,not a public host
    expect:
      format: csv
      rows: |
        url_id,page_id,page_view_rows
        1,1,3
        2,1,3
        3,3,4
        4,,8
