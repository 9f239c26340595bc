models:
  - name: int_future_counts
    description: One row per context trail, horizon and label viewed in that future.

  - name: int_truths
    description: One row per context trail, horizon and label depth, with the future's labels as a ranked list.
    columns:
      - name: frequent_labels
        description: How many labels have `min_label_count` views. They are the head of the list.
      - name: ideal_gain
        description: The discounted gain of the first ten labels, by which `ndcg_at_10` divides.

  - name: int_variant_truths
    description: One row per context trail, horizon and variant whose truth is not empty. These trails are scored.

  - name: int_models
    description: One row per source and combination.

  - name: int_model_variants
    description: One row per model and variant it is scored in.

  - name: int_trail_scores
    description: >
      One row per context trail, horizon, variant and model that covers the trail, with the seven measures. A
      missing row scores 0.

  - name: int_user_scores
    description: One row per user, horizon, variant and model, with each measure summed over the user's trails.

  - name: int_fold_errors
    description: One row per model, variant, horizon and measure, with the standard error of the fold means.

  - name: int_scores
    description: One row per model, variant, horizon and measure, with its means, coverage and standard errors.

  - name: int_comparisons
    description: One row per test to run, which is a pair of models in a horizon, variant and measure.

  - name: int_difference_moments
    description: >
      One row per slice of users, pair of models to test, horizon, variant and population, with the mean and variance
      of the users' mean differences in each measure.

  - name: int_paired_differences
    description: >
      One row per comparison and population that has users, with the mean and standard error of their mean
      differences. The error is null under two users, or when the differences do not vary.

  - name: int_t_tests
    description: One row per comparison and population, with its p value and the t distribution's 97.5% point.
