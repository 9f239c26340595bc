version: 2

models:
  - name: int_first_visits
    description: >
      One row per user and item they viewed, with the first time. An item is a site, or a page when the log is of one
      site.

  - name: int_item_candidates
    description: >
      One row per forecast, user and item to consider, with its features: the most trending that they have not visited,
      over all labels and in each of their own.

  - name: int_item_depths
    description: >
      One row per cut and user: how far down the trends to look for them. Going deeper by as many items as they have
      visited is sure to find fifteen that they have not.

  - name: int_item_examples
    description: >
      One row per ended forecast, user who went on to visit something new, and candidate item, with its share of that.

  - name: int_item_popularity
    description: >
      One row per cut and item that could be recommended then: its share of first visits, at six half-lives. An item
      with few visitors, or a query string, may be somebody's private page.

  - name: int_item_sums
    description: >
      One row per ended forecast and pair of features: what least squares needs to fit each item's share of a user's
      first visits.

  - name: int_item_trends
    description: >
      One row per forecast and item: its expected share of everyone's first visits, and its places by that.

  - name: int_item_weights
    description: >
      One row per forecast and feature: its weight in an item's score for a user, fitted on the cuts before.

  - name: int_items
    description: >
      One row per visited item with a usable label that is not withheld. Its number sorts as its text does, so that ties
      fall the same way in every build.

  - name: int_new_visits
    description: >
      One row per ended forecast, user and item that they went on to view for the first time.

  - name: int_recommendation_hits
    description: >
      One row per scored forecast, model and user who went on to visit something new: how their ten fared. `popular`
      ranks the same candidates by trend alone.

  - name: int_trend_sums
    description: >
      One row per ended forecast and pair of features: what least squares needs to fit each item's share of the first
      visits to come. Only items that could be recommended count, so the scale does not depend on how many others
      appear.

  - name: int_trend_weights
    description: >
      One row per forecast and feature: its weight in an item's trend, fitted on the cuts before.
