unit_tests:
  - name: a_future_counts_later_labelled_views_within_each_horizon
    model: int_future_counts
    given:
      - input: ref('int_periods')
        rows: [{longest_horizon_micros: 10}]
      - input: ref('int_study_horizons')
        rows: [{horizon_id: 1, length_micros: 5}, {horizon_id: 2, length_micros: 10}]
      - input: ref('int_context_trails')
        rows: [{trail_id: 0, user_key: 1, viewed_micros: 10}]
      - input: ref('int_future_views')
        format: csv
        rows: |
          user_key,viewed_micros,label_id,trail_started_micros
          1,10,7,
          1,11,,
          1,12,8,10
          1,15,7,11
          1,20,7,
          1,21,7,
    expect:
      format: csv
      rows: |
        horizon_id,label_id,views,first_delay_micros
        1,7,1,5
        2,7,2,5

  - name: truth_ranks_by_views_then_earliest_view_then_label
    model: int_truths
    overrides:
      vars: &pinned {min_label_count: 2, max_labels: 100}
    given:
      - input: ref('int_label_cuts')
        format: csv
        rows: |
          label_id,cut_depth,is_scored,cut_label_id
          2,1,true,1
          3,1,true,1
          4,1,true,4
          5,1,true,5
          5,2,false,5
      - input: ref('int_future_counts')
        format: csv
        rows: |
          trail_id,horizon_id,label_id,views,first_delay_micros
          0,1,2,1,6
          0,1,3,1,5
          0,1,4,1,5
          0,1,5,2,9
    expect:
      rows:
        - {cut_depth: 0, label_ids: "[5, 3, 4, 2]", views: "[2, 1, 1, 1]", frequent_labels: 1}
        - {cut_depth: 1, label_ids: "[1, 5, 4]", views: "[2, 2, 1]", frequent_labels: 2}

  - name: a_truth_filter_shortens_the_list_or_leaves_the_trail_out
    model: int_variant_truths
    given:
      - input: ref('int_context_trails')
        rows: [{trail_id: 0}, {trail_id: 1}]
      - input: ref('int_variants')
        rows: [{variant_id: 1, cut_depth: 0, filters_truth: false}, {variant_id: 6, cut_depth: 0, filters_truth: true}]
      - input: ref('int_truths')
        rows:
          - {trail_id: 0, cut_depth: 0, label_ids: "[5, 3]", labels: 2, frequent_labels: 1}
          - {trail_id: 1, cut_depth: 0, label_ids: "[4]", labels: 1, frequent_labels: 0}
    expect:
      rows:
        - {trail_id: 0, variant_id: 1, true_ids: "[5, 3]"}
        - {trail_id: 0, variant_id: 6, true_ids: "[5]"}
        - {trail_id: 1, variant_id: 1, true_ids: "[4]"}

  - name: the_seven_measures
    description: >
      The truth is labels 1 to 4, with 8, 4, 2 and 1 views; an ideal gain of 16 is given, to keep the sums exact.
      Model 1 predicts 3, 9, 1: hits at ranks 1 and 3, discounted by 1 and 1/2. Filtered, it predicts 3 alone, which
      is not within the first d = 1 true labels. Model 2 misses, and when filtered does not cover the trail.
    model: int_trail_scores
    overrides: {vars: *pinned}
    given:
      - input: ref('int_combination_predictions')
        rows: []
      - input: ref('int_variant_truths')
        rows:
          - &truth
            trail_id: 0
            variant_id: 1
            cut_depth: 0
            filters_prediction: false
            true_labels: 4
            true_ids: "[1, 2, 3, 4]"
            true_views: "[8, 4, 2, 1]"
            ideal_gain: 16
          - {<<: *truth, variant_id: 5, filters_prediction: true}
      - input: ref('int_source_predictions')
        rows:
          - {trail_id: 0, model_id: 1, cut_depth: 0, label_ids: "[3, 9, 1]", counts: "[2, 1, 1]"}
          - {trail_id: 0, model_id: 2, cut_depth: 0, label_ids: "[9]", counts: "[1]"}
    expect:
      rows:
        - model_id: 1
          variant_id: 1
          p_at_1: 0
          p_at_3: 1
          mrr: 0.3333333333333333
          ndcg: 0.7039180890341347  # 1.5 / (1 + 1/log2(3) + 0.5)
          f1: 0.6666666666666666
          ndcg_at_10: 0.375  # (2 + 8/2) / 16
          recall_at_10: 0.5
        - {model_id: 1, variant_id: 5, p_at_1: 0, p_at_3: 1, mrr: 0, ndcg: 0, f1: 0, ndcg_at_10: 0.125, recall_at_10: 0.25}
        - {model_id: 2, variant_id: 1, p_at_1: 0, p_at_3: 0, mrr: 0, ndcg: 0, f1: 0, ndcg_at_10: 0, recall_at_10: 0}

  - name: means_are_over_trails_and_errors_over_users
    description: >
      Two users score 2 in three trails and 0 in one, so the mean is 0.5 and the residuals are 0.5 and -0.5:
      the error is sqrt(2/1 * 0.5) / 4.
    model: int_scores
    given:
      - input: ref('int_models')
        rows: [{model_id: 1}]
      - input: ref('int_study_horizons')
        rows: [{horizon_id: 1}]
      - input: ref('int_fold_errors')
        rows: [{model_id: 1, variant_id: 1, horizon_id: 1, measure: f1}]
      - input: ref('int_user_scores')
        format: csv
        rows: |
          model_id,variant_id,horizon_id,trails,covered_trails,f1
          1,1,1,3,2,2
          1,1,1,1,0,0
    expect:
      rows: [{score: 0.5, score_when_covered: 1, coverage: 0.5, user_standard_error: 0.25, trails: 4, users: 2}]

  - name: combinations_meet_the_best_source_and_ties_go_to_the_first
    model: int_comparisons
    given:
      - input: ref('int_sources')
        rows: [{model_id: 1}, {model_id: 2}, {model_id: 32}]
      - input: ref('int_combinations')
        rows: [{model_id: 3}]
      - input: ref('int_scores')
        format: csv
        rows: |
          kind,model_id,variant_id,score
          source,1,1,0.2
          source,2,1,0.3
          source,32,1,0.3000000001
          source,32,2,0.9
          combination,3,1,0.9
    expect:
      format: csv
      rows: |
        kind,model_a_id,model_b_id
        source,1,2
        source,1,32
        source,2,32
        combination,3,2

  - name: differences_are_means_by_user_over_all_trails_or_those_both_models_cover
    description: >
      Over all trails user 1 differs by (2.25 - 0.75) / 3 and user 2 by -1. On trails 0 and 2, which both models cover,
      user 1 differs by 0.75 and -0.25; user 2 has no such trail.
    model: int_difference_moments
    given:
      - input: ref('int_comparisons')
        rows: [{model_a_id: 1, model_b_id: 2, horizon_id: 1, variant_id: 1}]
      - input: ref('int_model_variants')
        rows: [{model_id: 1, variant_id: 1}, {model_id: 2, variant_id: 1}]
      - input: ref('int_variant_truths')
        format: csv
        rows: |
          trail_id,user_key,horizon_id,variant_id
          0,1,1,1
          1,1,1,1
          2,1,1,1
          3,2,1,1
      - input: ref('int_trail_scores')
        format: csv
        rows: |
          trail_id,user_key,model_id,horizon_id,variant_id,f1
          0,1,1,1,1,1
          0,1,2,1,1,0.25
          1,1,1,1,1,1
          2,1,1,1,1,0.25
          2,1,2,1,1,0.5
          3,2,2,1,1,1
    expect:
      rows:
        - {population: all, users: 2, mean_f1: -0.25, variance_f1: 0.5625}
        - {population: covered, users: 1, mean_f1: 0.25, variance_f1: 0}

  - name: slices_of_users_pool_into_one_mean_and_error
    description: >
      Three users differ by 0 and one by 1: the mean is 1/4, the deviation 1/2 and the error 1/4. One user has no error.
    model: int_paired_differences
    given:
      - input: ref('int_comparisons')
        rows: [{model_a_id: 1, model_b_id: 2, horizon_id: 1, variant_id: 1, measure: f1}]
      - input: ref('int_difference_moments')
        format: csv
        rows: |
          model_a_id,model_b_id,horizon_id,variant_id,population,users,mean_f1,variance_f1
          1,2,1,1,all,2,0,0
          1,2,1,1,all,2,0.5,0.25
          1,2,1,1,covered,1,0.75,0
    expect:
      rows:
        - {population: all, users: 4, mean_difference: 0.25, standard_error: 0.25}
        - {population: covered, users: 1, mean_difference: 0.75, standard_error: null}

  - name: holm_steps_down_within_a_family
    description: Three p values are scaled by 3, 2 and 1, and none falls below the one before. A null does not count.
    model: significance_tests
    given:
      - input: ref('int_models')
        rows: [{model_id: 1}]
      - input: ref('int_study_horizons')
        rows: [{horizon_id: 1}]
      - input: ref('int_variants')
        rows: [{variant_id: 1, scored_variant_id: 1}]
      - input: ref('int_t_tests')
        format: csv
        rows: |
          model_a_id,model_b_id,horizon_id,variant_id,population,p_value
          1,1,1,1,all,0.125
          1,1,1,1,all,0.15625
          1,1,1,1,all,0.5
          1,1,1,1,all,
          1,1,1,1,covered,0.625
          1,1,1,1,covered,0.625
    expect:
      rows:
        - {p_value: 0.125, p_holm: 0.375}
        - {p_value: 0.15625, p_holm: 0.375}
        - {p_value: 0.5, p_holm: 0.5}
        - {p_value: null, p_holm: null}
        - {p_value: 0.625, p_holm: 1}
        - {p_value: 0.625, p_holm: 1}

  - name: a_fold_that_a_model_does_not_cover_has_a_mean_of_zero
    description: >
      Only f1 is given. The fold means are (1 + 0.5) / 2, 0.75, 0.75 and 0. Their sample standard deviation is 0.375,
      and the root of their number is 2.
    model: int_fold_errors
    given:
      - input: ref('int_model_variants')
        rows: [{model_id: 1, variant_id: 1}]
      - input: ref('int_variant_truths')
        format: csv
        rows: |
          variant_id,horizon_id,fold
          1,1,1
          1,1,1
          1,1,2
          1,1,3
          1,1,4
      - input: ref('int_trail_scores')
        format: csv
        rows: |
          model_id,variant_id,horizon_id,fold,f1
          1,1,1,1,1
          1,1,1,1,0.5
          1,1,1,2,0.75
          1,1,1,3,0.75
    expect:
      format: csv
      rows: |
        measure,standard_error
        p_at_1,0
        p_at_3,0
        mrr,0
        ndcg,0
        f1,0.1875
        ndcg_at_10,0
        recall_at_10,0

  - name: a_combination_is_scored_in_the_base_variant_alone
    model: int_model_variants
    given:
      - input: ref('int_models')
        rows: [{model_id: 1, kind: source}, {model_id: 3, kind: combination}]
      - input: ref('int_variants')
        rows: [{variant_id: 1}, {variant_id: 2}]
    expect:
      rows: [{model_id: 1, variant_id: 1}, {model_id: 1, variant_id: 2}, {model_id: 3, variant_id: 1}]

  - name: a_users_uncovered_trails_count_and_add_nothing
    description: Model 1 covers two of the three trails, for 0.5 + 0.25. Model 2 covers none.
    model: int_user_scores
    given:
      - input: ref('int_model_variants')
        rows: [{model_id: 1, variant_id: 1}, {model_id: 2, variant_id: 1}]
      - input: ref('int_variant_truths')
        format: csv
        rows: |
          trail_id,user_key,horizon_id,variant_id
          0,1,1,1
          1,1,1,1
          2,1,1,1
      - input: ref('int_trail_scores')
        format: csv
        rows: |
          trail_id,user_key,horizon_id,variant_id,model_id,f1
          0,1,1,1,1,0.5
          1,1,1,1,1,0.25
    expect:
      rows:
        - {model_id: 1, trails: 3, covered_trails: 2, f1: 0.75}
        - {model_id: 2, trails: 3, covered_trails: 0, f1: 0}
