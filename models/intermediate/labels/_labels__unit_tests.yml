unit_tests:
  - name: labels_ignore_case_and_include_ancestors
    model: int_label_ancestors
    given:
      - input: ref('int_directory_entries')
        rows:
          - {label: sports/Golf}
          - {label: Sports/golf}
          - {label: Sports Cars}
          - {label: World, set_aside_reason: excluded top category}
    expect:
      format: csv
      rows: |
        label_id,label,depth,ancestor_id
        1,Sports,1,1
        2,Sports Cars,1,2
        3,Sports/golf,1,1
        3,Sports/golf,2,3

  - name: the_primary_label_is_the_deepest_then_the_first
    model: int_listings
    given:
      - input: ref('int_main_site')
        rows: [{host: a.org}]
      - input: ref('int_listing_labels')
        format: csv
        rows: |
          listing_id,page,host,origin,label_id,depth
          1,a.org/x/y?p=1,a.org,directory,1,1
          1,a.org/x/y?p=1,a.org,directory,7,2
          1,a.org/x/y?p=1,a.org,directory,5,2
          2,a.org,a.org,path,1,1
          3,a.org/z,a.org,log,1,1
    expect:
      rows:
        - {listing_id: 1, sub_site: a.org/x, label_id: 5, is_home_page: false}
        - {listing_id: 2, sub_site: null, label_id: 1, is_home_page: true}

  - name: a_vote_elects_the_deepest_majority
    description: >
      Labels 2 and 3 lie under 1. In a.org/x, 2 has two of three votes. In a.org it has only half, so 1 wins.
      b.org has too few listings, and in c.org nothing has more than half.
    model: int_site_votes
    overrides:
      vars: &pinned
        label_methods: [exact, prefix, site_vote, parent_domain]
        site_vote_min_pages: 3
        extra_uninformative_sites: [https://www.Dull.org/]
    given:
      - input: ref('int_label_ancestors')
        format: csv
        rows: |
          label_id,depth,ancestor_id
          2,1,1
          2,2,2
          3,1,1
          3,2,3
          4,1,4
      - input: ref('int_listings')
        format: csv
        rows: |
          host,sub_site,label_id,is_home_page
          a.org,a.org/x,2,false
          a.org,a.org/x,2,false
          a.org,a.org/x,3,false
          a.org,a.org/y,4,false
          b.org,,2,false
          b.org,b.org/x,2,false
          c.org,c.org/1,2,false
          c.org,c.org/2,2,false
          c.org,c.org/3,4,false
          c.org,c.org/4,4,false
    expect:
      rows: [{site: a.org/x, label_id: 2}, {site: a.org, label_id: 1}]

  - name: hosts_back_off_to_a_vote_and_then_a_parent
    model: int_host_labels
    overrides: {vars: *pinned}
    given:
      - input: ref('shared_hosts')
        rows: [{host: blogs.org}]
      - input: ref('uninformative_sites')
        rows: [{site: mail.org}]
      - input: ref('int_site_votes')
        rows: [{site: a.org, label_id: 9}, {site: v.a.org, label_id: 8}]
      - input: ref('int_listings')
        format: csv
        rows: |
          listing_id,page,host,label_id,is_home_page
          11,a.org,a.org,1,false
          12,b.a.org,b.a.org,2,false
          13,blogs.org,blogs.org,3,false
          14,home.org,home.org,4,true
      - input: ref('int_hosts')
        format: csv
        rows: |
          host_id,host
          1,a.org
          2,v.a.org
          3,c.b.a.org
          4,me.blogs.org
          5,in.mail.org
          6,dull.org
          7,home.org
      - input: ref('int_host_domains')
        format: csv
        rows: |
          host_id,host,domain,parts
          2,v.a.org,a.org,2
          3,c.b.a.org,a.org,2
          3,c.b.a.org,b.a.org,3
          4,me.blogs.org,blogs.org,2
          5,in.mail.org,mail.org,2
          6,dull.org,dull.org,2
    expect:
      format: csv
      rows: |
        host,label_id,listing_id,method,is_uninformative
        a.org,1,11,prefix,false
        v.a.org,8,,site_vote,false
        c.b.a.org,2,12,parent_domain,false
        me.blogs.org,,,,false
        in.mail.org,,,,true
        dull.org,,,,true
        home.org,,,,false

  - name: the_longest_prefix_ends_between_segments
    model: int_deep_matches
    overrides: {vars: *pinned}
    given:
      - input: ref('int_site_votes')
        rows: [{site: a.org/x, label_id: 9}]
      - input: ref('int_listings')
        format: csv
        rows: |
          listing_id,page,host,sub_site,label_id
          11,a.org/x/golf,a.org,a.org/x,1
          12,a.org/x/golf/tips,a.org,a.org/x,2
      - input: ref('int_pages')
        format: csv
        rows: |
          page_id,page,host
          1,a.org/x/golf/tips/1,a.org
          2,a.org/x/golf?next=/tips,a.org
          3,a.org/x/golfers,a.org
          4,a.org/y/golf,a.org
    expect:
      format: csv
      rows: |
        page_id,listing_id,prefix_label_id,voted_label_id
        1,12,2,9
        2,11,1,9
        3,,,9

  - name: the_first_step_that_answers_labels_a_page
    description: The log labels pages 2, 3 and 9. That counts only for 9, which no listing is a prefix of.
    model: int_page_labels
    overrides: {vars: *pinned}
    given:
      - input: ref('int_main_site')
        rows: []
      - input: ref('int_listing_labels')
        rows:
          - {listing_id: 2, label_id: 1, origin: log}
          - {listing_id: 3, label_id: 1, origin: log}
          - {listing_id: 9, label_id: 2, origin: log}
      - input: ref('int_labels')
        format: csv
        rows: |
          label_id,is_uninformative
          1,false
          2,false
          3,false
          4,false
          5,true
      - input: ref('int_host_labels')
        format: csv
        rows: |
          host,label_id,listing_id,method,is_uninformative
          listed,4,40,prefix,false
          child,5,50,parent_domain,false
          mail,4,40,prefix,true
          unknown,,,,false
      - input: ref('int_listings')
        rows: [{listing_id: 1, label_id: 1, is_home_page: false}, {listing_id: 8, label_id: 1, is_home_page: true}]
      - input: ref('int_deep_matches')
        format: csv
        rows: |
          page_id,listing_id,prefix_label_id,voted_label_id
          1,20,2,3
          2,20,2,3
          3,,,3
          4,,,3
      - input: ref('int_pages')
        format: csv
        rows: |
          page_id,host
          1,listed
          2,listed
          3,listed
          4,child
          5,child
          6,mail
          7,unknown
          8,unknown
          9,child
    expect:
      format: csv
      rows: |
        page_id,label_id,listing_id,method,is_uninformative,usable_label_id
        1,1,1,exact,false,1
        2,2,20,prefix,false,2
        3,4,40,prefix,false,4
        4,3,,site_vote,false,3
        5,5,50,parent_domain,true,
        6,4,40,prefix,true,
        7,,,,false,
        8,1,8,exact,true,
        9,2,9,exact,false,2

  - name: a_label_at_or_under_an_uninformative_category_is_uninformative
    model: int_labels
    given:
      - input: ref('uninformative_categories')
        rows: [{category: Web/Search}]
      - input: ref('int_label_ancestors')
        format: csv
        rows: |
          label_id,ancestor_id,depth,label_key
          1,1,1,web
          2,1,1,web
          2,2,2,web/search
          3,1,1,web
          3,2,2,web/search
          3,3,3,web/search/images
    expect:
      format: csv
      rows: |
        label_id,depth,is_uninformative
        1,1,false
        2,2,true
        3,3,true
