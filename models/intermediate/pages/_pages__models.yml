models:
  - name: int_distinct_urls
    description: One row per distinct URL, as typed, in the readable rows of any input, so that each is normalised once.

  - name: int_normalised_urls
    description: >
      One row per distinct URL, with its page and host, or the reason it is no public web page.
      This is the one place that holds the normalisation rule.
    columns:
      - name: view_rows
        description: Readable page-view rows with this URL, duplicates included.

  - name: int_respelt_pages
    description: >
      One row per URL whose page has more than one spelling. Every other page keeps the id of its only URL, which
      saves a second pass over the text of all pages.

  - name: int_urls
    description: One row per distinct URL, with the id of its page.

  - name: int_pages
    description: One row per page that any input mentions.

  - name: int_hosts
    description: One row per host. Most labels depend on the host alone, so they are worked out here first.

  - name: int_host_domains
    description: One row per host and domain of two or more parts that the host is, or is under.

  - name: int_main_site
    description: >
      One row if the log is of one site, else none. That site is a viewed host that, with the hosts under it, has at
      least 95% of the page-view rows.
