version: 2

models:
  - name: user_interests
    description: >
      One row per known user, horizon and label in their top ten: what they are likely to view from `as_of` on.
      Sensitive labels are left out unless `include_sensitive_labels` is set.
    config:
      tags: [published]
    data_tests:
      - grain: {name: user_interests_grain, arguments: {columns: [user_id, horizon, label]}}
    columns:
      - name: user_id
        data_type: string
        description: '{{ doc("user_id") }}'
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: rank
        data_type: bigint
        description: '{{ doc("forecast_rank") }}'
      - name: label
        data_type: string
        description: '{{ doc("label") }}'
      - name: share
        data_type: double
        description: >
          The label's expected part of the user's views in the horizon, if they come. The list is ranked by it, and adds
          up to 1 at most.
      - name: probability
        data_type: double
        description: '{{ doc("forecast_probability") }}'
      - name: main_source
        data_type: string
        description: >
          `popular` when what everyone views gives over half of the share. Otherwise the feature of the user's own views
          that adds most: `historic`, `recent`, `habit`, `time_of_day` or `day_of_week`.
      - name: as_of
        data_type: timestamp
        description: The instant that every horizon runs from, in UTC. It is the same for everyone.
      - name: last_seen_at
        data_type: timestamp
        description: The user's last usable view, in UTC.

  - name: audiences
    description: >
      One row per label or category, horizon and known user whose probability of viewing it is at least
      `min_probability`. Sensitive labels are left out, and add nothing to their categories.
    config:
      tags: [published]
    data_tests:
      - grain: {name: audiences_grain, arguments: {columns: [label, horizon, user_id]}}
    columns:
      - name: label
        data_type: string
        description: '{{ doc("audience_label") }}'
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: rank
        data_type: bigint
        description: The place in the audience, from 1 for the likeliest. Ties go to the first user id.
      - name: user_id
        data_type: string
        description: '{{ doc("user_id") }}'
      - name: probability
        data_type: double
        description: '{{ doc("forecast_probability") }}'
      - name: expected_viewers
        data_type: double
        description: >
          The sum of `probability` down to this rank. Over `rank`, it is the precision to expect from a list of that
          size.
      - name: category
        data_type: string
        description: '{{ doc("audience_category") }}'

  - name: interest_trends
    description: >
      One row per viewed label or category and horizon: how many known users are expected to view it, beside the span of
      the same length that has just ended.
    config:
      tags: [published]
    data_tests:
      - grain: {name: interest_trends_grain, arguments: {columns: [label, horizon]}}
    columns:
      - name: label
        data_type: string
        description: '{{ doc("audience_label") }}'
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: expected_viewers
        data_type: double
        description: The known users expected to view it, those too unlikely for `audiences` included.
      - name: recent_viewers
        data_type: bigint
        description: Everyone who viewed it in the span that ends at `as_of`.
      - name: recent_known_viewers
        data_type: bigint
        description: Those of them who were known when that span began.
      - name: change
        data_type: double
        description: >
          `expected_viewers` over `recent_known_viewers`, less 1, so 0.2 is a rise of a fifth. Null when there were
          none. It runs high while the log is only a few horizons long, since few users were known then.
      - name: category
        data_type: string
        description: '{{ doc("audience_category") }}'

  - name: withheld_labels
    description: >
      One row per viewed label that per-user marts leave out, for a sensitive term or because
      `extra_withheld_labels` names it.
    config:
      tags: [published]
    data_tests:
      - grain: {name: withheld_labels_grain, arguments: {columns: [label]}}
    columns:
      - name: label
        data_type: string
        description: '{{ doc("label") }}'
      - name: subject
        data_type: string
        description: The term's subject in the seed `sensitive_terms`, or `extra_withheld_labels`.
      - name: word
        data_type: string
        description: The term of that seed that the label holds, the first in order; null when the var names the label.
      - name: views
        data_type: bigint
        description: The usable views with this label, by all users.
