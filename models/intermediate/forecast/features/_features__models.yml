version: 2

models:
  - name: int_label_candidates
    description: >
      One row per cut, user and label to forecast, with its features: every label they have viewed, and the popular
      ones.

  - name: int_label_features
    description: >
      One row per cut and label viewed by then: its share of everyone's attention, and how often its viewers return to
      it. A user counts once a day, however many pages they viewed.

  - name: int_own_features
    description: >
      One row per cut, user and label that they have viewed: its part in their own history, counted in five ways.

  - name: int_return_features
    description: >
      One row per forecast and user, with the features that say whether they will come, other than the traffic.

  - name: int_span_visits
    description: >
      One row per forecast and span as long as its horizon, with the visits that began in it. `days_back` is how long
      before the cut the span starts: 0 for the horizon itself, else one of the 29 latest that had ended by the cut.

  - name: int_traffic
    description: >
      One row per forecast: how busy its horizon was expected to be, and how busy it was, against the weeks before. Fits
      learn with the actual figure, so a holiday among the cuts misleads no weight. Forecasts use the expected one.

  - name: int_user_features
    description: >
      One row per cut and user: how often, how lately and when they come.
