models:
  - name: int_blend_defaults
    description: >
      One row per feature of the trail blend, with the weight it has before any trail is seen. An absent source has
      none.

  - name: int_blend_trails
    description: >
      One row per context trail, with its user's fold. The study's own folds would not do, because they share users.

  - name: int_blend_popularity
    description: >
      One row per label viewed in history by anyone but an outlier, with its share of those views and its rank.

  - name: int_blend_candidates
    description: >
      One row per context trail and label in the top ten of a source or of popularity, with its share in each of them.

  - name: int_blend_examples
    description: >
      One row per sampled context trail, horizon and candidate label: what the trail blend learns from.

  - name: int_blend_sums
    description: >
      One row per horizon, fold of users and pair of features: the sums that least squares needs, and their users.

  - name: int_blend_terms
    description: >
      One row per horizon, fold of users held out and pair of features: what the other folds say, for the solver.

  - name: int_blend_weights
    description: >
      One row per horizon, fold of users held out and feature, with its weight. Those of one fit add up to 1.

  - name: int_blend_predictions
    description: >
      One row per context trail and horizon: its candidates, ranked with weights that left its user's fold out.

  - name: int_blend_models
    description: >
      One row per model that the trail blend adds to the study's, numbered on from those.

  - name: int_blend_user_scores
    description: >
      One row per user and horizon, for the trail blend and for popularity: each measure summed over the user's
      trails.

  - name: int_blend_differences
    description: >
      One row per rival of the trail blend, horizon and measure: what the t-test needs to know of the users'
      differences.

  - name: int_blend_t_tests
    description: >
      One row per rival of the trail blend, horizon and measure, with what the t distribution says of it.
