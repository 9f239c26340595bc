# How each input is read: the names that its columns go by, and the layouts of known exports.
# docs/exports.md, under "Adding a layout", explains the keys.
version: 2

sources:
  - name: trailcast
    description: The user's files or tables. They are no tables of this name, so select from the base models instead.
    tables:
      - name: page_views
        description: >
          The user's log, one row per event: the files or table that `data_dir` or `inputs.page_views` names.
          `base_page_views` loads it. Each column is found by its own name, by one of its `names`, or by a layout.
        columns:
          - name: user_id
            description: The user or, beside a cookie, the account that is signed in.
            config:
              meta:
                required: true
                names: &users [
                  panelist_id, user, uid, person_id, participant_id, respondent_id, caseid, pseudonym, panelist,
                  username, customer_id, member_id, account_id, subscriber_id, reader_id, distinct_id,
                ]
                # With none of those, a column like this is asked about before a file is taken for one person's.
                likely: 'user(?!agent)|visitor|member|customer|reader|person|account|subscriber|cookie|session|client|mail'
          - name: cookie_id
            description: The browser, signed in or not.
            config:
              meta:
                names: &cookies [visitor_id, anon_id, anonymous_id, user_pseudo_id, client_id, cookie_id, visitor]
          - name: signed_in_id
            description: The account, where the user is the cookie. Only erasure reads it.
            config: {meta: {}}
          - name: viewed_at
            description: When it happened.
            data_type: timestamp
            config:
              meta:
                required: true
                names: &times [
                  timestamp, start_time_utc, used_at, visited_at, visit_time, event_time, event_timestamp, date_time,
                  ts, time, start_time, last_visit_time, created_at,
                ]
          - &date
            name: date
            description: The day, beside a time of day or in place of a time.
            config: {meta: {is_piece: true, names: [day, start_date, visit_date, event_date]}}
          - name: url
            description: The page, or its path.
            config:
              meta:
                required: true
                names: &urls [
                  page_url, page_url_anonymized, page_location, full_url, current_url, navigated_to_url, uri, href,
                  page, link, page_path, path, url_path, pathname, request_uri,
                ]
          - &host
            name: host
            description: The site, beside a path or in place of a URL.
            config: {meta: {is_piece: true, names: [hostname, domain, page_domain, site, website]}}
          - name: item_id
            description: The item, in place of a URL.
            config: {meta: {is_piece: true, names: [product_id, sku, article_id, content_id]}}
          - name: window_id
            description: The browser window or tab.
            config: {meta: {names: [window, tab_id, tab]}}
          - name: sequence
            description: Orders the views that share a time.
            data_type: bigint
            config: {meta: {names: [seq, sequence_number]}}
          - name: referrer_url
            description: The page that this one was opened from.
            config: {meta: {names: [referrer, referer, referer_url, page_referrer, http_referer, http_referrer]}}
          - name: category
            description: A label for the page.
            config:
              meta:
                names: [
                  content_group, section, "replace({category_code}, '.', '/')", category_path, content_category,
                  page_category, article_section, site_section, product_category, item_category,
                ]
          - name: event
            description: What happened. Only views count, and what the option `events` adds.
            config: {meta: {is_piece: true, is_costly: true, names: [event_name, event_type]}}
          - name: event_id
            description: The event's own id, by which one that was sent twice counts once.
            config: {meta: {is_costly: true, names: [message_id, insert_id]}}
          - name: user_agent
            description: The browser's name for itself, which gives robots away. It is not stored.
            config: {meta: {is_costly: true, names: [http_user_agent, ua]}}
          - name: is_robot
            description: The export's own flag for robots.
            config: {meta: {is_costly: true, names: [is_bot, bot, robot, is_crawler]}}

        config:
          meta:
            views: [page_view, page, view, page_viewed, viewed_page, loaded_a_page, page_load, visit, pv]
            # Beside URLs these come on top of a page view, so they count only in a log of items.
            item_views: [view_item, item_view, product_view, product_viewed, article_view]
            layouts:
              - &snowplow
                name: Snowplow
                marks: [domain_userid, page_url]
                columns:
                  user_id: ["coalesce(nullif({domain_userid}, ''), {user_id})"]
                  cookie_id: [domain_userid]
                  signed_in_id: [user_id]
                  viewed_at: [derived_tstamp, collector_tstamp]
                  is_robot: ["{br_type} = 'Robot'"]
                timezone: UTC
                views: [page_view]
                skips: [[no cookie, "coalesce(nullif({domain_userid}, ''), {user_id}, '') = ''"]]

              # The enriched stream, which has no header.
              - <<: *snowplow
                row: '(?:[^\t]*\t){3}\d{4}-\d\d-\d\d[^\t]*(?P<delimiter>\t)(?:[^\t]*\t){126}[^\t]*$'
                marks: []
                quote: ""
                width: 131
                cells: {
                  collector_tstamp: 4, event: 6, event_id: 7, user_id: 13, domain_userid: 16, page_url: 30,
                  page_referrer: 32, useragent: 78, br_type: 82, derived_tstamp: 125,
                }

              - name: GA4
                marks: [user_pseudo_id, event_name]
                lists: [event_params, user_properties]
                columns:
                  user_id: ["coalesce({user_pseudo_id}, {user_id})"]
                  cookie_id: [user_pseudo_id]
                  signed_in_id: [user_id]
                  url: [page_location, event_params.page_location]
                  referrer_url: [page_referrer, event_params.page_referrer]
                  category: [content_group, event_params.content_group]
                  # The events of a batch share a time. A batch has at most 25.
                  sequence:
                    - >-
                      coalesce(try_cast({batch_page_id} as bigint), 0) % 9000000000000 * 1000000
                      + least(coalesce(try_cast({batch_ordering_id} as bigint), 0), 9999) * 100
                      + coalesce(try_cast({batch_event_index} as bigint), 0)
                views: [page_view]
                skips: [[no cookie, "coalesce({user_pseudo_id}, {user_id}) is null"]]

              - &segment
                name: Segment or RudderStack
                marks: [anonymous_id, context]
                columns:
                  viewed_at: [timestamp, original_timestamp, received_at]
                  url: [url, "coalesce({properties.url}, {context.page.url})"]
                  referrer_url: [referrer, "coalesce({properties.referrer}, {context.page.referrer})"]
                  category: ["coalesce({category}, {properties.category})"]
                  event: ["coalesce({event}, {type})"]
                  event_id: [message_id, id]
                  user_agent: [context.userAgent]
                timezone: UTC
                views: [page]
              - {<<: *segment, marks: [anonymous_id, received_at]}
              - {<<: *segment, marks: [anonymous_id, message_id]}

              - &posthog
                name: PostHog
                marks: [distinct_id, event, properties, timestamp]
                columns:
                  user_id: [distinct_id]
                  cookie_id: [properties.$device_id]
                  url: [properties.$current_url]
                  referrer_url: ["nullif({properties.$referrer}, '$direct')"]
                  event_id: [uuid]
                  user_agent: [properties.$raw_user_agent]
                timezone: UTC
                views: [$pageview]
              - {<<: *posthog, marks: [distinct_id, event, properties_current_url]}

              - name: Mixpanel
                marks: [event, properties]
                columns:
                  user_id: ["coalesce({properties.$user_id}, replace({properties.distinct_id}, '$device:', ''))"]
                  cookie_id: [properties.$device_id]
                  viewed_at: [properties.time]
                  url: [properties.$current_url]
                  referrer_url: [properties.$referrer]
                  event_id: [properties.$insert_id]
                views: [$mp_web_page_view, page_view, page_viewed, viewed_page, loaded_a_page]

              - name: Umami
                marks: [session_id, url_path, event_type]
                columns:
                  user_id: [distinct_id]
                  cookie_id: [session_id]
                  url: ["concat_ws('', {hostname}, {url_path}, '?' || nullif({url_query}, ''))"]
                  referrer_url:
                    - >-
                      nullif({referrer_domain}, '')
                      || concat_ws('', {referrer_path}, '?' || nullif({referrer_query}, ''))
                  event: ["case when {event_type} = '1' then 'page_view' else coalesce(nullif({event_name}, ''), 'other') end"]
                timezone: UTC

              - name: Plausible
                marks: [name, hostname, pathname]
                columns: {event: [name]}
                timezone: UTC
                views: [pageview]

              - name: Access log
                row: '(?:(\S+?)(?::\d+)? )??(\S+) (?:- [^\[]+|\S+ \S+) \[(\d\d?/\w+/[^\]]+)\] "([A-Z]*) ?(\S*?)(?: (?:[^"\\]|\\.)*)?" (\d{3}) \S+(?: "((?:[^"\\]|\\.)*)" "((?:[^"\\]|\\.)*)")?'
                cells: {host: 1, address: 2, timestamp: 3, method: 4, path: 5, status: 6, referrer: 7, user_agent: 8}
                columns:
                  user_id: ["md5(concat_ws(' ', {address}, {user_agent}))"]
                  # Servers write an odd byte as \xHH, and a request for //a is for a path, not a host.
                  url:
                    - >-
                      concat_ws('', case when {path} like '/%' then {host} end,
                      regexp_replace(replace({path}, '\x', '%'), '^/+', '/'))
                  referrer_url: ["nullif({referrer}, '-')"]
                  # A page is fetched with success, and has no file ending or that of a document.
                  event:
                    - >-
                      case when {method} = 'GET' and {status} in ('200', '304') and not regexp_matches({path},
                      '(?i)^[^?]*(\.(css|m?js|map|json|xml|rss|atom|txt|ico|png|jpe?g|gif|svg|webp|avif|bmp|woff2?|ttf|otf|eot|mp[34]|m3u8|ts|webm|wasm|webmanifest)|/(api|_next|wp-json)/[^?]*|/(feed|rss)/?|/admin-ajax\.php)(\?|$)')
                      then 'page_view' else 'other' end

              - name: REES46
                marks: [event_time, event_type, product_id]

              - name: Chrome history
                marks: [time_usec, url]
                array: Browser History
                neighbours: /(Takeout|Chrome)/
                columns:
                  user_id: [user_id, panelist_id, name_of_file]
                  cookie_id: []
                  viewed_at: [time_usec]
                  window_id: [client_id]
                skips: [[not a page view, "'AUTO_SUBFRAME' in ({page_transition}, {page_transition_qualifier})"]]

              - name: Wakoopa
                marks: [used_at, url]

              - name: YouGov Pulse
                marks: [caseid, page_domain]
                columns:
                  user_id: [caseid]
                  viewed_at: [start_time_utc, session_start_time]

      - name: directory
        description: The user's list of pages or items and their categories, one row per pair.
        columns:
          - name: url
            description: A page, a path or a site.
            config: {meta: {required: true, names: [*urls, prefix]}}
          - *host
          - &listed_item
            name: item_id
            description: The item, where the log names items.
            config: {meta: {is_piece: true, names: [product_id, sku, article_id, content_id, id]}}
          - name: category
            description: The category, with `/` or ` > ` between levels.
            config:
              meta:
                required: true
                names: [
                  category_path, topic, label, section, category_name, content_group,
                  "replace({category_code}, '.', '/')",
                ]
        config:
          meta:
            layouts:
              - name: Curlie
                file: '-c\.tsv(\.\w+)?$'
                row: '[^\t]*(?P<delimiter>\t)'
                quote: ""
                cells: {url: 1, title: 2, description: 3, category_id: 4}
                lookup: {column: category, id_cell: 4, file: ['-c(\.tsv(\.\w+)?)$', '-s\1']}
                neighbours: .

              - name: Domain lists
                file: '/(domains|urls|[^/]*\.txt)(\.gz|\.zst)?$'
                row: '\s*(?:(?:0\.0\.0\.0|127\.0\.0\.1)\s+)?\.?([^\s#,;|/]+\.[^\s#,;|/]+(?:/\S*)?)\s*(?:#.*)?$'
                cells: {url: 1}
                columns: {category: [name_of_file]}
                neighbours: /[^/.]*$

              - name: Plain list
                row: '"?(?:/|[^\s,;|"]+\.\w{2,}\b)(?:[^"]*"|[^,;|\t"]*)(?P<delimiter>[,;|\t])(?:"[^"]*"|(?:(?!(?P=delimiter)).)*)$'
                is_last_resort: true
                cells: {url: 1, category: 2}

      - name: search_clicks
        description: The user's search log, one row per search or click.
        columns:
          - name: query
            description: What was searched for.
            config:
              meta: {required: true, names: [search_query, query_text, search_term, search_terms, keyword, keywords, q]}
          - name: url
            description: The page clicked; empty for a search with no click.
            config: {meta: {required: true, names: [click_url, clicked_url, result_url, landing_page, *urls]}}
          - *host
          - name: user_id
            description: Who searched.
            config: {meta: {required: for topics, names: [*users, *cookies]}}
          - name: clicked_at
            description: When.
            data_type: timestamp
            config: {meta: {required: for topics, names: [click_time, query_time, searched_at, *times]}}
          - *date
        config:
          meta:
            layouts:
              - name: AOL
                marks: [anon_id, query_time, click_url]
                quote: ""
                fewest_cells: 3
                skips: [[query withheld, "{query} = '-'"]]

              - name: ORCAS
                marks: [qid, did]
                row: '\d+(?P<delimiter>\t)[^\t]*\tD\d+\t[^\t]*$'
                quote: ""
                cells: {qid: 1, query: 2, did: 3, url: 4}

              # The response does not say which dimensions were asked for, so each key is known by its look.
              - name: Search Console API
                marks: [keys, clicks, impressions]
                columns:
                  query:
                    - >-
                      list_sort([{'is_country': regexp_full_match(k, '[a-z]{3}'), 'place': place, 'text': k}
                      for k, place in from_json({keys}, '["varchar"]')
                      if not regexp_matches(k, '^(https?://|\d{4}-\d\d-\d\d(T.*)?$|[A-Z_]{5,}$)')])[1].text
                  url: ["[k for k in from_json({keys}, '[\"varchar\"]') if regexp_matches(k, '^https?://')][-1]"]
                  clicked_at:
                    - "[k for k in from_json({keys}, '[\"varchar\"]') if regexp_matches(k, '^\\d{4}-\\d\\d-\\d\\d(T|$)')][1]"
                timezone: America/Los_Angeles
                skips: [&no_click [no click, "try_cast({clicks} as double) = 0"]]

              - name: Search Console
                marks: [clicks, impressions]
                columns: {clicked_at: [data_date, date]}
                timezone: America/Los_Angeles
                skips: [*no_click, [query withheld, "coalesce({query}, '') = ''"]]

      - name: links
        description: The user's list of links, one row per link.
        columns:
          - name: source_url
            description: The page that holds the link.
            config: {meta: {required: true, names: [source, from_url, from, src, source_page, url_from]}}
          - name: target_url
            description: The page linked to.
            config:
              meta:
                required: true
                names: [target, to_url, to, destination_url, destination, dst, target_page, url_to]

      - name: catalog
        description: The user's list of what may be recommended, one row per page or item.
        columns:
          - name: url
            description: The page.
            config: {meta: {required: true, names: [*urls, permalink, canonical_url, loc]}}
          - *host
          - *listed_item
          - name: published_at
            description: When it appeared or will appear.
            data_type: timestamp
            config:
              meta:
                names: [
                  published, published_date, publish_date, publication_date, date_published, pub_date, post_date,
                  created_at, date,
                ]
          - name: is_available
            description: Whether it may be recommended now.
            config: {meta: {names: [available, availability, in_stock]}}
          - name: title
            description: Its title.
            config: {meta: {names: [headline, post_title, product_name, name]}}

      - name: excluded_users
        description: The user's list of people to erase. It is never stored.
        columns:
          - name: user_id
            description: An account or a cookie.
            config: {meta: {required: true, names: [*users, *cookies, id]}}
