version: 2

models:
  - name: int_audience_chances
    description: >
      One row per horizon, user and candidate label or category above one: the chance that they view it. Once a user has
      come, their labels are taken to be independent.

  - name: int_audiences
    description: >
      One row per audience: a horizon, with a viewed label or a whole category. `category` names the branch that an
      audience covers wholly, so a label with others under it has none.

  - name: int_categories
    description: >
      One row per viewed label and category that holds it. A category is a label with another viewed label under it.

  - name: int_forecast_fits
    description: >
      One row per horizon: how much its served weights were learned from.

  - name: int_label_chances
    description: >
      One row per forecast, user and candidate label: the chance that they come, times the chance that they then view
      it.

  - name: int_label_shares
    description: >
      One row per forecast, user and candidate label: its expected share of the user's views, if they come. The share is
      null for a horizon that is not forecast from that cut.

  - name: int_recent_viewers
    description: >
      One row per horizon and label or category viewed in the span of that length which ends at `as_of`.

  - name: int_return_chances
    description: >
      One row per forecast and user: the chance that they come within the horizon.

  - name: int_share_totals
    description: >
      One row per horizon and known user: what their shares of all labels, candidates or not, add up to at `as_of`.

  - name: int_label_viewers
    description: >
      One row per horizon and label: the viewers to expect among the users for whom it is a candidate, and among the
      rest.
