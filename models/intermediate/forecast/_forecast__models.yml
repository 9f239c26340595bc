version: 2

models:
  - name: int_withheld_labels
    description: >
      One row per label that per-user marts leave out, with the first of its sensitive words.
