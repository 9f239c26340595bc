models:
  - name: int_label_ancestors
    description: >
      One row per label and depth from 1 to its own, with its ancestor at that depth. Label ids sort as the
      lower-cased labels do, so later models break ties on the id.

  - name: int_labels
    description: One row per label, listed or an ancestor of one, with a spelling from the directory.
    columns:
      - name: label_id
        data_tests: [unique]

  - name: int_listing_labels
    description: One row per listed page and label that the directory, its path or the log gives it.

  - name: int_listings
    description: One row per listed page, with its primary label. A listing's id is its page's.

  - name: int_site_votes
    description: One row per site or sub-site whose listed pages elect a label, with the winner.

  - name: int_host_labels
    description: >
      One row per host, with the label its pages get when nothing deeper answers, and whether it is uninformative.

  - name: int_deep_matches
    description: >
      One row per page whose sub-site has listings, with its longest listed prefix below the host and its
      sub-site's vote. No other page can do better than its host.

  - name: int_page_labels
    description: One row per page, with its label from the first back-off step that answers.
    columns:
      - name: listing_id
        description: The listed page that matched; null for a vote or a miss.
      - name: usable_label_id
        description: The label, or null when the page has none or is uninformative.
