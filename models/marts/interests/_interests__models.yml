version: 2

models:
  - name: withheld_labels
    description: >
      One row per viewed label that per-user marts leave out as sensitive. Empty when `include_sensitive_labels` is
      set.
    config:
      tags: [published]
    columns:
      - name: label
        data_type: string
        description: '{{ doc("label") }}'
      - name: subject
        data_type: string
        description: The word's subject in the seed `sensitive_words`.
      - name: word
        data_type: string
        description: The word of the label that is in that seed; the first in order, if there are several.
      - name: views
        data_type: bigint
        description: The usable views with this label, by all users.
