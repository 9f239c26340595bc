version: 2

models:
  - name: int_cut_horizons
    description: >
      One row per forecast to make: every horizon from `as_of`, and from each earlier cut those that have ended. The
      latest three that have ended are the backtest.

  - name: int_cut_users
    description: >
      One row per cut and user to forecast: everyone at `as_of`, and at earlier cuts a sample of those known by then.
      The sample bounds the cost of fitting and of the backtest. Nothing that happens after a cut has a say in it.

  - name: int_forecast_cuts
    description: >
      One row per instant to forecast from. `cut_id` is how many days it lies before `as_of`, which is cut 0. Whole days
      keep the time of day the same at every cut, and let every cut add up the same daily sums.

  - name: int_forecast_views
    description: >
      One row per view that is not stray. A view is known at a cut when `days_before` is at least the cut's id. A
      withheld view shows that its user came, but has no label.

  - name: int_known_users
    description: >
      One row per user with a usable view up to `as_of`.

  - name: int_label_days
    description: >
      One row per user, label and day on which they viewed it: the sums that every feature is made from. Days end at the
      time of day of `as_of`, and views are faded to the end of their day.

  - name: int_outcomes
    description: >
      One row per ended forecast, user and label that they went on to view. The label is null for withheld views.

  - name: int_returns
    description: >
      One row per ended forecast and user who came back within its horizon.

  - name: int_visits
    description: >
      One row per visit: a user and a day on which they had a usable view.
