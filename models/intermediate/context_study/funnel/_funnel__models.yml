version: 2

models:
  - name: int_funnel_steps
    description: >
      One row per filter of the study, in order: what it keeps, the var that controls it and how to keep more.
      Each horizon has a step of its own.
  - name: int_funnel_counts
    description: >
      One row per filter of the study that leaves anything, with the views that pass it and all filters before it,
      and their users.
