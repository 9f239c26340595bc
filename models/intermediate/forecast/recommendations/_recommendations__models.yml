version: 2

models:
  - name: int_item_candidates
    description: >
      One row per cut, user and unvisited item to consider: those that trend, overall or in the user's labels, and the
      neighbours of what they have read. `lift` is the mean over their latest items, the newest counting most.

  - name: int_item_examples
    description: >
      One row per ended forecast, user who went on to visit something new, and candidate item, with its share of that.

  - name: int_item_features
    description: >
      One row per forecast, user and candidate item, with three guesses at its share of the user's first visits.

  - name: int_item_seekers
    description: >
      One row per cut and user to recommend to: everyone at `as_of`, and earlier those who went on to visit a new item.

  - name: int_item_sums
    description: >
      One row per ended forecast and pair of features: what least squares needs to fit each item's share of a user's
      first visits.

  - name: int_item_weights
    description: >
      One row per forecast and feature: its weight in an item's score for a user, fitted on the cuts before.

  - name: int_recommendation_hits
    description: >
      One row per scored forecast, model and user who went on to visit something new: how their ten fared. Each rival
      ranks the same candidates by one feature, and fills up by trend.
