version: 2

models:
  - name: recommendations
    description: >
      One row per known user, horizon and recommended item: up to ten that the user has never visited. With a catalog
      the items are its available pages. Without, they are pages if the log is of one site and else sites, each with at
      least `min_host_visitors` visitors. By default none is sensitive.
    config:
      tags: [published]
    data_tests:
      - grain: {name: recommendations_grain, arguments: {columns: [user_id, horizon, rank]}}
    columns:
      - name: user_id
        data_type: string
        description: '{{ doc("user_id") }}'
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - &rank
        name: rank
        data_type: bigint
        description: '{{ doc("forecast_rank") }}'
      - &page
        name: page
        data_type: string
        description: The item, as a normalised URL or a site's host.
      - name: label
        data_type: string
        description: The item's label. Null for an item of the catalog that has none.
      - name: interest_rank
        data_type: bigint
        description: >
          The label's rank in the user's `user_interests` for this horizon. Null when it is not in that top ten, as for
          an item that is here because it is much read now.
      - name: score
        data_type: double
        description: Roughly the item's share of the user's first visits, if they come. It is not calibrated.
      - name: main_source
        data_type: string
        description: >
          The largest part of the score: `trending` with everyone, `interest` in its label, or `history`: it goes
          with items that the user has read.
      - &title
        name: title
        data_type: string
        description: The item's title in the catalog, if any.

  - name: related_items
    description: >
      One row per item and rank: up to ten items to show beside it, for the day after `as_of`. For a page that has no
      rows here, show `trending_items`.
    config:
      tags: [published]
    data_tests:
      - grain: {name: related_items_grain, arguments: {columns: [page, rank]}}
    columns:
      - *page
      - *rank
      - name: related_page
        data_type: string
        description: The item to show.
      - name: score
        data_type: double
        description: Roughly its share of the views that come straight after `page`. It is not calibrated.
      - name: main_source
        data_type: string
        description: >
          The largest part of the score: `onward` (next to it in trails), `social` (read by the same people), `task`
          (clicked for the same queries), `collection` (linked), `same_label` or `trending`.
      - name: related_title
        data_type: string
        description: The title of the item to show, if the catalog has one.

  - name: trending_items
    description: >
      One row per label and rank: the twenty items that most will turn to in the day after `as_of`, for a visitor of
      whom nothing is known.
    config:
      tags: [published]
    data_tests:
      - grain: {name: trending_items_grain, arguments: {columns: [label, rank]}}
    columns:
      - name: label
        data_type: string
        description: The label whose items are ranked. Null for the list of all items.
      - *rank
      - *page
      - name: score
        data_type: double
        description: The item's expected share of everyone's first visits.
      - *title

  - name: related_item_scores
    description: >
      One row per model and measure: how well the ten items related at the cuts of the backtest foretold the next view
      of a trail. Undated links and clicks play no part in it.
    config:
      tags: [published]
    data_tests:
      - grain: {name: related_item_scores_grain, arguments: {columns: [model, measure]}}
    columns:
      - name: model
        data_type: string
        description: >
          `blend` is what is served. `trending` shows the same ten everywhere. `next_counts` shows what most often came
          next, filled up from `trending`.
      - name: measure
        data_type: string
        description: "`hit_rate_at_10` is 1 when the next view is among the ten. `ndcg_at_10` also rewards a high rank."
      - name: score
        data_type: double
        description: The mean over all moves.
      - name: moves
        data_type: bigint
        description: The moves scored, each from an item that could be recommended at the cut to any other item.
