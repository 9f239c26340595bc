models:
  - name: int_sources
    description: One row per context source whose input is present. Each id is one bit.

  - name: int_variants
    description: >
      One row per variant, which is a label depth and a frequency filter. Variant 1 is the base, and stands in for a
      depth that shortens no label.

  - name: int_label_cuts
    description: One row per label and back-off depth, with the label it becomes there.

  - name: int_terminal_pages
    description: >
      One row per page that stands for some trail's terminal page, with its unit: the page itself, or its host.

  - name: int_trail_units
    description: One row per context trail, with the unit of its terminal page.

  - name: int_history_views
    description: One row per view by a study user in history.

  - name: int_history_counts
    description: One row per study user and label they viewed in history, with the number of views.

  - name: int_terminal_predictions
    description: One row per context trail and label depth, with the source `none`, the terminal page's label.

  - name: int_interaction_predictions
    description: One row per context trail and label depth, ranking the labels of the views before the terminal view.

  - name: int_task_predictions
    description: One row per covered context trail and label depth, ranking pages clicked for the same queries.

  - name: int_collection_predictions
    description: One row per covered context trail and label depth, ranking pages that link to the terminal page.

  - name: int_page_viewers
    description: One row per terminal page, or its site, and study user who viewed it in history.

  - name: int_social_predictions
    description: >
      One row per covered context trail and label depth, ranking the history of the other study users who viewed the
      terminal page.

  - name: int_historic_predictions
    description: One row per covered context trail and label depth, ranking the user's own history.

  - name: int_source_predictions
    description: One row per context trail, source and label depth that has a prediction.
    columns:
      - name: cut_depth
        description: The number of parts that labels are cut to; 0 is the full label.
      - name: label_ids
        description: The predicted labels, by count and then by label, cut to `max_labels`.
      - name: counts
        description: The count of each label in `label_ids`.
