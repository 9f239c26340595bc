unit_tests:
  - name: a_combination_ranks_shared_labels_by_mean_rank
    description: Interaction (2) and historic (32) rank label 5 at 3 and 1, 6 at 1 and 3, and 7 at 2 and 4.
    model: int_combination_predictions
    given:
      - input: ref('int_combinations')
        rows: [{model_id: 3}, {model_id: 33}, {model_id: 34}, {model_id: 35}, {model_id: 6}]
      - input: ref('int_source_predictions')
        rows:
          - {trail_id: 0, model_id: 1, cut_depth: 0, label_ids: "[8]"}
          - {trail_id: 0, model_id: 2, cut_depth: 0, label_ids: "[6, 7, 5]"}
          - {trail_id: 0, model_id: 32, cut_depth: 0, label_ids: "[5, 8, 6, 7]"}
          - {trail_id: 0, model_id: 4, cut_depth: 1, label_ids: "[5]"}
    expect:
      rows:
        - {model_id: 33, label_ids: "[8]"}
        - {model_id: 34, label_ids: "[5, 6, 7]"}
