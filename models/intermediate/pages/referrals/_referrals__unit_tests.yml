version: 2

unit_tests:
  - name: a_bare_referrer_takes_the_users_last_recent_search_on_that_engine
    model: int_referred_clicks
    overrides:
      vars: {trail_timeout_minutes: 30}
    given:
      - input: ref('stg_inputs')
        rows:
          - {input_name: search_clicks, is_derived: true}
      - input: ref('stg_referrers')
        rows:
          - {referrer_url: first, engine: g, query: golf}
          - {referrer_url: second, engine: g, query: putters}
      - input: ref('stg_page_views')
        rows:
          - {user_id: a, url: first, viewed_at: "2024-01-01 10:00:00"}
          - {user_id: a, url: second, viewed_at: "2024-01-01 10:10:00"}
      - input: ref('stg_referrals')
        format: csv
        rows: |
          input_name,user_id,engine,query,url,viewed_at
          search_clicks,a,g,,before,2024-01-01 09:59:00
          search_clicks,a,g,,between,2024-01-01 10:05:00
          search_clicks,a,g,,after,2024-01-01 10:39:59
          search_clicks,a,g,,too late,2024-01-01 10:40:00
          search_clicks,a,g,tees,stated,2024-01-01 10:11:00
          search_clicks,a,b,,other engine,2024-01-01 10:11:00
          search_clicks,b,g,,other user,2024-01-01 10:11:00
    expect:
      rows:
        - {url: between, query: golf}
        - {url: after, query: putters}
        - {url: stated, query: tees}

  - name: queries_are_normalised_and_the_engines_own_pages_are_no_clicks
    model: int_query_clicks
    given:
      - input: ref('stg_search_clicks')
        rows:
          - {query: " Golf \u00a0 TIPS", url: a.com}
          - {query: no click}
          - {query: old, url: a.com, set_aside_reason: time before 1990}
      - input: ref('int_referred_clicks')
        rows:
          - {query: putters, url: a.com, engine: google, clicked_micros: 5}
          - {query: putters, url: page two, engine: google, clicked_micros: 6}
      - input: ref('int_urls')
        rows:
          - {url: a.com, host: a.com, page_id: 1}
          - {url: page two, host: google.co.uk, page_id: 2}
    expect:
      rows:
        - {query: golf tips, page_id: 1, clicked_micros: null}
        - {query: putters, page_id: 1, clicked_micros: 5}

  - name: a_link_joins_two_public_pages_and_dates_from_its_first_referral
    description: A link from the links input has no date. A referral from a search is no link.
    model: int_page_links
    given:
      - input: ref('int_urls')
        rows: [{url: a, page_id: 1}, {url: b, page_id: 2}, {url: private, page_id: null}]
      - input: ref('stg_links')
        format: csv
        rows: |
          source_url,target_url,set_aside_reason
          a,b,
          a,private,
          private,b,
          b,a,malformed row
      - input: ref('stg_referrals')
        format: csv
        rows: |
          input_name,referrer_url,url,viewed_at
          links,b,a,1970-01-01 00:00:02
          links,b,a,1970-01-01 00:00:01
          search_clicks,a,b,1970-01-01 00:00:03
    expect:
      format: csv
      rows: |
        source_page_id,target_page_id,seen_micros
        1,2,
        2,1,1000000
