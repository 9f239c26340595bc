version: 2

models:
  - name: int_browse_trails
    description: One row per browse trail, as a range of positions in a window.

  - name: int_candidates
    description: >
      One row per candidate, a study user's view in the current period that ends a run of usable views long enough
      to hold the interaction context.

  - name: int_future_views
    description: One row per view that can be in a future, which is informative, by a study user and not in history.

  - name: int_open_trail_futures
    description: >
      One row per candidate and horizon, with the part of its future that lies in browse trails already started.
      Empty unless `future_scope` is `later_trails`, which leaves that part out.

  - name: int_future_checks
    description: One row per candidate and horizon, with whether that future has enough views and enough labels.

  - name: int_candidate_checks
    description: One row per candidate, with whether it is eligible and, if not, which check it fails.

  - name: int_context_trails
    description: One row per context trail, a repeatable sample of each user's eligible candidates in equal folds.
    columns:
      - name: trail_id
        data_tests: [unique]
      - name: first_trail_id
        description: The id of the user's first trail. The user's other trails follow it.
