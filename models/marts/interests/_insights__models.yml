version: 2

models:
  - name: audience_precision
    description: >
      One row per horizon, one of its ten largest audiences, and size of list: how many of the users picked at the latest
      cut of the backtest went on to view the label. Sizes run 10, 20, 50, 100 and on, up to half of the known users.
    config:
      tags: [published]
    data_tests:
      - grain: {name: audience_precision_grain, arguments: {columns: [label, horizon, list_size]}}
    columns:
      - name: label
        data_type: string
        description: A label with 20 viewers or more in the backtest.
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: list_size
        data_type: bigint
        description: How many of the known users were picked.
      - name: precision
        data_type: double
        description: The share of the forecast's list who viewed the label.
      - name: recent_views_precision
        data_type: double
        description: The same for a list sorted by each user's views of the label, halved in worth every week.
      - name: base_rate
        data_type: double
        description: The same for all known users, and so for a list picked at random.
      - name: known_users
        data_type: bigint
        description: The users known at the cut.
      - name: checked_users
        data_type: bigint
        description: The users that the shares rest on. It is under `list_size` where the backtest follows a sample.
      - name: cut_at
        data_type: timestamp
        description: When the lists were picked, in UTC.

  - name: related_interests
    description: >
      One row per label among the fifty most viewed of the last four weeks, and up to five others among those that its
      viewers favour. A pair needs `min_host_visitors` shared viewers.
    config:
      tags: [published]
    data_tests:
      - grain: {name: related_interests_grain, arguments: {columns: [label, related_label]}}
    columns:
      - name: label
        data_type: string
        description: The label.
      - name: rank
        data_type: bigint
        description: From 1, by affinity.
      - name: related_label
        data_type: string
        description: A label that goes with it.
      - name: affinity
        data_type: double
        description: How many times as often the two share a viewer as if labels were paired at random. Above 1.
      - name: shared_viewers
        data_type: bigint
        description: The users who viewed both.
      - name: share_of_viewers
        data_type: double
        description: The share of the label's viewers who viewed the related one.
      - name: share_of_all
        data_type: double
        description: The share of all users in those weeks who viewed the related one.
