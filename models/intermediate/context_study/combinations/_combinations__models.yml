version: 2

models:
  - name: int_combinations
    description: One row per combination of two or more of the sources present. Its id is the sum of its members'.

  - name: int_combination_predictions
    description: One row per context trail and combination whose members share a label, ranked by mean rank.
