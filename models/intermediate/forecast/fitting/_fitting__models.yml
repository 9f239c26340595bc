version: 2

models:
  - name: int_chance_weights
    description: >
      One row per forecast, part and feature: its weight in the log odds of coming (`return`), or of then viewing a
      label (`view`), fitted on the cuts before.

  - name: int_default_weights
    description: >
      One row per horizon, part of the model and feature: the weight it has before any outcome is seen. Between an hour,
      a day and a week, weights follow the logarithm of the horizon's length.

  - name: int_return_sums
    description: >
      One row per ended forecast and pair of features: what least squares needs to fit the chance that a user comes.

  - name: int_share_sums
    description: >
      One row per ended forecast and pair of features: what least squares needs to fit each label's share of the views
      of a user who came back.

  - name: int_share_weights
    description: >
      One row per forecast and feature: its weight in a label's share, fitted on the cuts before.

  - name: int_training_cuts
    description: >
      One row per forecast and earlier cut that it learns from: those whose horizon had ended by then.

  - name: int_view_sums
    description: >
      One row per ended forecast and pair of features: what least squares needs to fit the chance that a user who comes
      views a label. Each share was forecast at its own cut, so the fit learns how far to trust a share in earnest.
