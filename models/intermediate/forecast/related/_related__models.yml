version: 2

models:
  - name: int_item_moves
    description: >
      One row per item, next item and day: how often a trail went straight from the one to the other.

  - name: int_link_shares
    description: >
      One row per cut, anchor and item linked with it: its share of those, by trend. A link in counts a quarter of one
      out. An undated link may be from after a cut, so it counts only at `as_of`.

  - name: int_next_views
    description: >
      One row per ended cut, item that could be recommended then, and item that came next within the horizon.

  - name: int_onward_shares
    description: >
      One row per cut, anchor and item that came next in some trail: its share of what came next, counted in three ways.

  - name: int_query_shares
    description: >
      One row per cut, anchor and item clicked for the same queries: its share of the clicks of those searchers. An
      undated click may be from after a cut, so it counts only at `as_of`.

  - name: int_related_anchors
    description: >
      One row per cut and item to find others for: all at `as_of`, and earlier those that a trail then went on from.

  - name: int_related_features
    description: >
      One row per cut, anchor and item that might be shown beside it, with each source's guess at its share of next
      views.

  - name: int_related_scores
    description: >
      One row per cut, anchor and item that might be shown beside it: its expected share of next views, and the main
      reason.

  - name: int_related_sums
    description: >
      One row per ended cut and pair of features: what least squares needs to fit each item's share of the next views.

  - name: int_related_weights
    description: >
      One row per forecast and feature: its weight in an item's score beside another, fitted on the cuts before.
