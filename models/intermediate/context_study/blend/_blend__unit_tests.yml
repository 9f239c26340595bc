unit_tests:
  - name: an_absent_source_leaves_its_default_weight_to_the_others
    model: int_blend_defaults
    given:
      - input: ref('int_sources')
        rows: [{source: none}, {source: interaction}, {source: historic}]
    expect:
      rows:
        - {feature: none_share, weight: 0.125}
        - {feature: interaction_share, weight: 0.125}
        - {feature: historic_share, weight: 0.25}
        - {feature: popular_share, weight: 0.5}

  - name: users_are_dealt_into_five_folds_with_all_their_trails
    model: int_blend_trails
    given:
      - input: ref('int_context_trails')
        format: csv
        rows: |
          trail_id,first_trail_id
          0,0
          1,0
          2,2
          3,3
          4,4
          5,5
          6,6
    expect:
      format: csv
      rows: |
        trail_id,user_fold
        0,1
        1,1
        2,2
        3,3
        4,4
        5,5
        6,1

  - name: popularity_counts_usable_views_in_history_by_all_but_outliers
    model: int_blend_popularity
    given:
      - input: ref('int_periods')
        rows: [{split_micros: 10}]
      - input: ref('int_users')
        rows: [{user_key: 1, is_outlier: false}, {user_key: 2, is_outlier: true}]
      - input: ref('int_views')
        format: csv
        rows: |
          user_key,viewed_micros,label_id
          1,1,7
          1,2,7
          1,3,6
          1,4,5
          1,5,
          1,10,6
          2,1,6
    expect:
      rows:
        - {label_id: 7, share: 0.5, rank: 1}
        - {label_id: 5, share: 0.25, rank: 2}
        - {label_id: 6, share: 0.25, rank: 3}

  - name: a_candidate_is_in_some_top_ten_and_has_a_share_in_every_list
    description: The six historic views are shared out of 16. Label 4 is popular, but not in the top ten.
    model: int_blend_candidates
    given:
      - input: ref('int_sources')
        rows: [{model_id: 1, source: none}, {model_id: 32, source: historic}]
      - input: ref('int_blend_popularity')
        rows:
          - {label_id: 3, share: 0.25, rank: 10}
          - {label_id: 2, share: 0.125, rank: 11}
          - {label_id: 4, share: 0.125, rank: 12}
      - input: ref('int_source_predictions')
        rows:
          - {trail_id: 0, model_id: 1, cut_depth: 0, label_ids: "[1]", counts: "[1]"}
          - {trail_id: 0, model_id: 1, cut_depth: 1, label_ids: "[9]", counts: "[1]"}
          - {trail_id: 0, model_id: 32, cut_depth: 0, label_ids: "[2, 1]", counts: "[4, 2]"}
    expect:
      format: csv
      rows: |
        label_id,none_share,social_share,historic_share,popular_share
        1,1,0,0.125,0
        2,0,0,0.25,0.125
        3,0,0,0,0.25

  - name: the_target_is_a_labels_share_of_the_future
    description: Trail 20000 is beyond the sample. With no share in any feature, importance is 1 / 0.01.
    model: int_blend_examples
    given:
      - input: ref('int_blend_trails')
        rows: [{trail_id: 0}, {trail_id: 20000}]
      - input: ref('int_truths')
        rows:
          - {trail_id: 0, cut_depth: 0, label_ids: "[5, 1]", views: "[3, 1]"}
          - {trail_id: 20000, cut_depth: 0, label_ids: "[1]", views: "[1]"}
      - input: ref('int_blend_candidates')
        format: csv
        rows: |
          trail_id,label_id,none_share,interaction_share,task_share,collection_share,social_share,historic_share,popular_share
          0,1,0,0,0,0,0,0,0
          0,2,1,0.68,0,0,0,0,0
          20000,1,0,0,0,0,0,0,0
    expect:
      rows: [{label_id: 1, target: 0.25, importance: 100}, {label_id: 2, target: 0, importance: 4}]

  - name: a_fold_learns_from_the_others_and_the_default_counts_as_one_user
    description: Horizon 2 has no examples.
    model: int_blend_terms
    given:
      - input: ref('int_study_horizons')
        rows: [{horizon_id: 1}, {horizon_id: 2}]
      - input: ref('int_blend_trails')
        rows: [{user_fold: 1}, {user_fold: 2}]
      - input: ref('int_blend_defaults')
        rows: [{feature: a, weight: 1}]
      - input: ref('int_blend_sums')
        format: csv
        rows: |
          horizon_id,user_fold,feature,other_feature,product,target_product,users
          1,1,a,a,8,2,4
          1,2,a,a,9,1,3
    expect:
      format: csv
      rows: |
        horizon_id,held_out_fold,product,target_product,pull
        1,1,9,1,3
        1,2,8,2,2
        2,1,0,0,1
        2,2,0,0,1

  - name: weights_are_pulled_toward_defaults_floored_and_scaled_to_one
    description: Alone, a would be (5.5 + 0.5) / (3 + 1) and b would be below 0. Its floor holds b at 0.5.
    model: int_blend_weights
    given:
      - input: ref('int_blend_terms')
        format: csv
        rows: |
          horizon_id,held_out_fold,feature,other_feature,product,target_product,prior_weight,pull,least_weight
          1,1,a,a,3,5.5,0.5,1,0
          1,1,a,b,0,5.5,0.5,1,0
          1,1,b,a,0,-2,0.5,1,0.5
          1,1,b,b,3,-2,0.5,1,0.5
    expect:
      rows: [{feature: a, weight: 0.75}, {feature: b, weight: 0.25}]

  - name: a_trail_is_ranked_with_the_weights_that_left_its_user_out
    description: Labels 1 to 3 score 0.25, 0.375 and 0.25, and the tie goes to the first.
    model: int_blend_predictions
    overrides:
      vars: &pinned {max_labels: 2}
    given:
      - input: ref('int_blend_trails')
        rows: [{trail_id: 0, user_fold: 2}]
      - input: ref('int_blend_weights')
        rows:
          - {horizon_id: 1, held_out_fold: 1, feature: none_share, weight: 1}
          - {horizon_id: 1, held_out_fold: 2, feature: none_share, weight: 0.25}
          - {horizon_id: 1, held_out_fold: 2, feature: popular_share, weight: 0.5}
      - input: ref('int_blend_candidates')
        format: csv
        rows: |
          trail_id,label_id,none_share,interaction_share,task_share,collection_share,social_share,historic_share,popular_share
          0,3,1,0,0,0,0,0,0
          0,2,0,0,0,0,0,0,0.75
          0,1,0,0,0,0,0,0,0.5
    expect:
      rows: [{trail_id: 0, label_ids: "[2, 1]"}]

  - name: the_blends_sums_weigh_each_example_and_count_each_user_once
    description: The products are 2 + 0.25, 2 * 0.5 and 2 * 0.25 + 4. With the target they are 1 + 0.5 and 0.5 + 2.
    model: int_blend_sums
    overrides: {macros: {trail_blend_features: [none_share, task_share]}}
    given:
      - input: ref('int_blend_examples')
        format: csv
        rows: |
          horizon_id,user_fold,user_key,none_share,task_share,target,importance
          1,1,1,1,0.5,0.5,2
          1,1,1,0,1,0.5,4
          1,1,2,0.5,0,1,1
    expect:
      format: csv
      rows: |
        feature,other_feature,product,target_product,users
        none_share,none_share,2.25,1.5,2
        none_share,task_share,1,1.5,2
        task_share,none_share,1,2.5,2
        task_share,task_share,4.5,2.5,2

  - name: popularity_is_cut_to_max_labels_and_scored_beside_the_blend
    description: >
      Popularity predicts labels 3 and 2, for reciprocal ranks of 1/2 and 0. The blend covers trail 0 alone, and is
      right. Variant 2 is not scored.
    model: int_blend_user_scores
    overrides: {vars: *pinned}
    given:
      - &blend_models
        input: ref('int_blend_models')
        rows: [{model_id: 8, model: popular, variant_id: 1}, {model_id: 9, model: blend, variant_id: 1}]
      - input: ref('int_blend_popularity')
        rows: [{label_id: 3, rank: 1}, {label_id: 2, rank: 2}, {label_id: 1, rank: 3}]
      - input: ref('int_blend_predictions')
        rows: [{trail_id: 0, horizon_id: 1, label_ids: "[2]"}]
      - input: ref('int_variant_truths')
        format: csv
        rows: |
          trail_id,user_key,horizon_id,variant_id,true_labels,true_ids,true_views,ideal_gain
          0,1,1,1,1,[2],[1],1
          1,1,1,1,1,[1],[1],1
          1,1,1,2,1,[3],[1],1
    expect:
      rows:
        - {model_id: 8, trails: 2, covered_trails: 2, p_at_1: 0, mrr: 0.5}
        - {model_id: 9, trails: 2, covered_trails: 1, p_at_1: 1, mrr: 1}

  - name: each_user_gives_one_mean_difference_between_the_blend_and_a_rival
    description: >
      Only f1 is given. Against popularity the users differ by (2 - 1) / 2 and 0, a mean of 0.25. Against source 1, in
      the base variant, they differ by (2 - 0.5) / 2 and -1, a mean of -0.125.
    model: int_blend_differences
    given:
      - *blend_models
      - input: ref('int_blend_user_scores')
        format: csv
        rows: |
          model_id,user_key,horizon_id,variant_id,trails,f1
          9,1,1,1,2,2
          9,2,1,1,1,0
          8,1,1,1,2,1
          8,2,1,1,1,0
      - input: ref('int_user_scores')
        format: csv
        rows: |
          model_id,user_key,horizon_id,variant_id,trails,f1
          1,1,1,1,2,0.5
          1,2,1,1,1,1
          1,2,1,2,1,0
    expect:
      format: csv
      rows: |
        model_a_id,model_b_id,measure,users,mean_difference
        9,8,p_at_1,2,
        9,8,p_at_3,2,
        9,8,mrr,2,
        9,8,ndcg,2,
        9,8,f1,2,0.25
        9,8,ndcg_at_10,2,
        9,8,recall_at_10,2,
        9,1,p_at_1,2,
        9,1,p_at_3,2,
        9,1,mrr,2,
        9,1,ndcg,2,
        9,1,f1,2,-0.125
        9,1,ndcg_at_10,2,
        9,1,recall_at_10,2,
