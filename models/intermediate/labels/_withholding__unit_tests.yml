version: 2

unit_tests:
  - name: a_term_becomes_its_spellings_with_their_bounds
    model: int_sensitive_terms
    given:
      - input: ref('sensitive_terms')
        rows: [{subject: health, terms: "hearing aid*|*ärzte|=santé"}]
    expect:
      rows:
        - {word: hearing aid, pattern: " hearing aid", opening_length: 1, word_length: 11}
        - {word: hearing aid, pattern: " hearingaid", opening_length: 1, word_length: 10}
        - {word: ärzte, pattern: "arzte ", opening_length: 0, word_length: 5}
        - {word: ärzte, pattern: "aerzte ", opening_length: 0, word_length: 6}
        - {word: santé, pattern: "/ sante /", opening_length: 2, word_length: 5}

  - name: a_term_counts_in_any_part_unless_a_harmless_one_holds_it
    model: int_sensitive_names
    overrides:
      vars: &vars
        include_sensitive_labels: false
        topic_events: page_views
        allowed_labels: [HEALTH, news/politics/polls, Top/Toys]
        extra_withheld_labels: [health/HIV, News, "kid's_corner", toys]
        allowed_sites: ["https://www.Sexton.org/"]
    given:
      - input: ref('int_sensitive_terms')
        rows:
          - {subject: sexuality, word: sex, pattern: "sex ", opening_length: 0, word_length: 3}
          - {subject: harmless, word: essex, pattern: " essex ", opening_length: 1, word_length: 5}
          - {subject: adult, word: adult, pattern: "/ adult /", opening_length: 2, word_length: 5}
          - {subject: health, word: santé, pattern: " sante ", opening_length: 1, word_length: 5}
      - input: ref('int_labels')
        rows:
          - {label: Essex}
          - {label: Essex SEX-advice}
          - {label: Bikes/Adult Bikes}
          - {label: Film/Adult}
          - {label: Vie/MaSantéActu}
      - input: ref('int_directory_entries')
        rows:
          - {label: World/Sante, set_aside_reason: excluded top category}
      - input: ref('int_hosts')
        rows:
          - {host: safesex.org, view_rows: 1}
          - {host: essex.gov.uk, view_rows: 1}
          - {host: adult.org, view_rows: 0}
    expect:
      rows:
        - {kind: label, name: Essex SEX-advice, word: sex, subject: sexuality}
        - {kind: label, name: Film/Adult, word: adult, subject: adult}
        - {kind: label, name: Vie/MaSantéActu, word: santé, subject: health}
        - {kind: label, name: World/Sante, word: santé, subject: health}
        - {kind: host, name: safesex.org, word: sex, subject: sexuality}

  - name: the_nearest_of_the_users_entries_decides
    model: int_withheld_categories
    overrides:
      vars: *vars
    given:
      - input: ref('int_labels')
        format: csv
        rows: |
          label_key
          health/sleep
          health/hiv/tests
          healthcare
          news/politics/polls
          news/sport
          newsletters
          kid's corner
          toys
      - input: ref('int_directory_entries')
        rows: []
      - input: ref('int_sensitive_names')
        format: csv
        rows: |
          kind,name,word,subject
          label,Health/Sleep,health,health
          label,Health/HIV/Tests,health,health
          label,Healthcare,health,health
          label,News/Politics/Polls,politic,politics
          host,health.org,health,health
    expect:
      format: csv
      rows: |
        label_key,word,subject
        health/hiv/tests,,extra_withheld_labels
        healthcare,health,health
        news/sport,,extra_withheld_labels
        kid's corner,,extra_withheld_labels
        toys,,extra_withheld_labels

  - name: any_category_of_a_page_withholds_it
    model: int_withheld_listings
    given:
      - input: ref('int_withheld_categories')
        rows: [{label_key: health}, {label_key: regional/health}]
      - input: ref('int_directory_entries')
        format: csv
        rows: |
          page_id,label
          1,Business/Services
          1,Health
          2,Business/Services
          3,Regional/Health
          ,Health
    expect:
      rows: [{listing_id: 1}, {listing_id: 3}]

  - name: a_host_is_withheld_for_its_name_its_listing_or_half_its_pages
    description: >
      Hosts 1 to 4 are withheld: for a listing, a parent's listing, a name, and one listed page of two. Host 5 has a
      listing of its own, host 6 is allowed, and host 7 is the log's one site.
    model: int_withheld_hosts
    overrides:
      vars: *vars
    given:
      - input: ref('int_host_labels')
        format: csv
        rows: |
          host_id,host,listing_id
          1,a.org,10
          2,my.a.org,10
          3,hivclinic.org,
          4,b.org,
          5,paper.org,50
          6,shop.sexton.org,
          7,main.org,
      - input: ref('int_host_domains')
        rows: [{host_id: 6, domain: sexton.org}, {host_id: 3, domain: hivclinic.org}]
      - input: ref('int_sensitive_names')
        rows: [{kind: host, name: hivclinic.org}, {kind: host, name: shop.sexton.org}]
      - input: ref('int_main_site')
        rows: [{host: main.org}]
      - input: ref('int_listings')
        format: csv
        rows: |
          listing_id,page,host
          10,a.org,a.org
          40,b.org/hiv,b.org
          41,b.org/jobs,b.org
          50,paper.org,paper.org
          51,paper.org/health,paper.org
          70,main.org/health,main.org
      - input: ref('int_withheld_listings')
        format: csv
        rows: |
          listing_id,page
          10,a.org
          40,b.org/hiv
          51,paper.org/health
          70,main.org/health
    expect:
      rows: [{host_id: 1}, {host_id: 2}, {host_id: 3}, {host_id: 4}]

  - name: a_page_is_withheld_for_its_label_host_listing_or_voters
    description: Page 6 is in the withheld sub-site too, but has a harmless listing of its own. Page 7 has no label.
    model: int_withheld_pages
    given:
      - input: ref('int_page_labels')
        format: csv
        rows: |
          page_id,host_id,label_id,listing_id,method
          1,1,9,,site_vote
          2,9,1,,site_vote
          3,1,,,
          4,1,1,3,prefix
          5,1,1,,site_vote
          6,1,1,6,exact
          7,1,,,
      - input: ref('int_withheld_labels')
        rows: [{label_id: 9}]
      - input: ref('int_withheld_hosts')
        rows: [{host_id: 9}]
      - input: ref('int_withheld_listings')
        rows: [{listing_id: 3}]
      - input: ref('int_site_votes')
        rows: [{site: a.org/care}]
      - input: ref('int_listings')
        rows:
          - {listing_id: 3, host: a.org, sub_site: a.org/care}
          - {listing_id: 6, host: a.org, sub_site: a.org/care}
      - input: ref('int_pages')
        rows:
          - {page_id: 5, host: a.org, page: a.org/care/new}
          - {page_id: 6, host: a.org, page: a.org/care/parking}
    expect:
      rows: [{page_id: 1}, {page_id: 2}, {page_id: 3}, {page_id: 4}, {page_id: 5}]
