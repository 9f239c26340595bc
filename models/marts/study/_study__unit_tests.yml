version: 2

unit_tests:
  - name: sources_rank_by_score_and_only_clear_leads_get_stars
    description: >
      Task leads clearly although it is model b of its test. None and social tie, so they keep the order of sources.
      Social outscores historic, but users favour historic, so that lead is not clear.
    model: source_ranks
    given:
      - input: ref('int_label_spread')
        rows: [{is_one_label: false}]
      - input: ref('context_scores')
        format: csv
        rows: |
          source,horizon,label_depth,frequency_filter,measure,score
          none,soon,full,none,f1,0.3
          task,soon,full,none,f1,0.5
          social,soon,full,none,f1,0.3000000000001
          historic,soon,full,none,f1,0.2
          none,soon,1,none,f1,0.9
          task,soon,1,none,f1,0.6
          none,soon,full,both,f1,0
      - input: ref('significance_tests')
        format: csv
        rows: |
          kind,model_a,model_b,horizon,label_depth,frequency_filter,measure,population,mean_difference,p_holm
          source,none,task,soon,full,none,f1,all,-0.2,0.009
          source,none,task,soon,full,none,f1,covered,-0.2,0.5
          source,none,social,soon,full,none,f1,all,0.01,0.05
          source,social,historic,soon,full,none,f1,all,-0.1,0.001
          source,none,task,soon,1,none,f1,all,0.3,0.01
      - input: ref('int_sources')
        format: csv
        rows: |
          model_id,source
          1,none
          4,task
          16,social
          32,historic
      - input: ref('int_study_horizons')
        rows: [{horizon: soon, length_micros: 1800000000}]
    expect:
      rows:
        - {label_depth: full, horizon_hours: 0.5, rank: 1, source: task, next_source: none, mark: "top**"}
        - {label_depth: full, horizon_hours: 0.5, rank: 2, source: none, next_source: social, mark: ""}
        - {label_depth: full, horizon_hours: 0.5, rank: 3, source: social, next_source: historic, mark: ""}
        - {label_depth: full, horizon_hours: 0.5, rank: 4, source: historic, next_source: null, mark: ""}
        - {label_depth: "1", horizon_hours: 0.5, rank: 1, source: none, next_source: task, mark: "top*"}
        - {label_depth: "1", horizon_hours: 0.5, rank: 2, source: task, next_source: null, mark: ""}
        - {label_depth: full, horizon_hours: 0.5, rank: 1, source: none, next_source: null, mark: ""}

  - name: the_best_source_is_first_by_base_ndcg_at_10
    model: best_sources
    given:
      - &ranks
        input: ref('source_ranks')
        format: csv
        rows: |
          horizon,label_depth,frequency_filter,measure,rank,source,score,coverage,next_source,is_clearly_ahead,mark
          soon,full,none,ndcg_at_10,1,task,0.5,0.75,none,false,top
          soon,full,none,ndcg_at_10,2,none,0.375,1,,false,
          soon,full,none,f1,1,none,0.25,1,task,true,top**
          soon,full,none,f1,2,task,0.125,0.75,,false,
          soon,1,none,ndcg_at_10,1,none,0.875,1,task,true,top*
          soon,1,none,f1,1,task,0.625,0.75,none,true,top*
          soon,full,prediction,f1,1,task,0.0625,0.5,none,false,top
    expect:
      rows: [{horizon: soon, source: task, score: 0.5, runner_up: none, is_clear_winner: false}]

  - name: table_1_holds_the_base_variant
    model: table_1_sources
    given: [*ranks]
    expect:
      format: csv
      rows: |
        source,coverage,f1,f1_mark,ndcg_at_10,ndcg_at_10_mark
        task,0.75,0.125,,0.5,top
        none,1,0.25,top**,0.375,

  - name: table_2_holds_unfiltered_f1
    model: table_2_back_off
    given: [*ranks]
    expect:
      format: csv
      rows: |
        source,f1_depth_1,mark_depth_1,f1_depth_full
        task,0.625,top*,0.125
        none,,,0.25

  - name: table_3_holds_f1_of_whole_labels
    model: table_3_filtering
    given: [*ranks]
    expect:
      format: csv
      rows: |
        source,f1_prediction,coverage_prediction,f1_truth,f1_none,coverage_none,trails_with_frequent_truth
        task,0.0625,0.5,,0.125,0.75,0
        none,,,,0.25,1,0

  - name: table_4_ranks_both_ways_with_a_floor_on_coverage
    description: n,t is perfect but under the floor, n,i is exactly on it, and n,c covers nothing.
    model: table_4_combinations
    overrides:
      vars: &vars {min_combination_coverage: 0.25, min_host_visitors: 2}
    given:
      - *ranks
      - input: ref('combination_scores')
        format: csv
        rows: |
          combination,horizon,measure,score,score_when_covered,coverage
          "n,i",soon,f1,0.1875,0.75,0.25
          "s,h",soon,f1,0.5,0.5,1
          "n,t",soon,f1,0.125,1,0.125
          "n,c",soon,f1,0,,0
          "i,t",soon,mrr,1,1,1
      - input: ref('significance_tests')
        format: csv
        rows: |
          kind,model_a,horizon,measure,population,mean_difference,p_holm
          combination,"s,h",soon,f1,all,0.25,0.001
          combination,"s,h",soon,mrr,all,0.25,0.9
          combination,"n,t",soon,f1,all,-0.125,0.02
          combination,"n,i",soon,f1,covered,0.1,0.05
    expect:
      rows:
        - {population: all, rank: 1, combination: "s,h", top_source: none, mark: "better**"}
        - {population: all, rank: 2, combination: "n,i", top_source: none, mark: ""}
        - {population: all, rank: 3, combination: "n,t", top_source: none, mark: "worse*"}
        - {population: covered, rank: 1, combination: "n,i", top_source: none, mark: ""}
        - {population: covered, rank: 2, combination: "s,h", top_source: none, mark: ""}

  - name: a_swap_changes_the_order_but_a_tie_or_an_empty_source_does_not
    model: source_order
    given:
      - input: ref('source_ranks')
        format: csv
        rows: |
          horizon,label_depth,frequency_filter,measure,rank,source,score,coverage
          soon,full,none,f1,1,none,0.5,1
          soon,full,none,f1,2,social,0.4,1
          soon,full,none,f1,3,task,0.3,1
          soon,1,none,f1,1,task,0.9,1
          soon,1,none,f1,2,none,0.8,1
          soon,1,none,f1,3,social,0.7,1
          soon,2,none,f1,1,none,0.8,1
          soon,2,none,f1,2,task,0.7,1
          soon,2,none,f1,3,social,0.6,1
          soon,full,both,f1,1,task,0.2,1
          soon,full,both,f1,2,social,0.2,1
          soon,full,both,f1,3,none,0,0
      - input: ref('significance_tests')
        format: csv
        rows: |
          kind,model_a,model_b,horizon,label_depth,frequency_filter,measure,population,mean_difference,p_holm
          source,none,task,soon,1,none,f1,all,-0.1,0.2
          source,task,social,soon,1,none,f1,all,0.2,0.01
    expect:
      format: csv
      rows: |
        label_depth,frequency_filter,sources_in_order,keeps_order,keeps_top_source,swapped_pairs,clearly_swapped_pairs
        full,none,"none, social, task",true,true,0,0
        1,none,"task, none, social",false,false,2,1
        2,none,"none, task, social",false,true,1,0
        full,both,"task, social",true,true,0,0

  - name: hosts_with_few_visitors_are_not_named
    description: >
      The most viewed golf host has one visitor and the outlier. Only one user reads about the illness, and the
      portal's views are not usable.
    model: label_hosts
    overrides:
      vars: *vars
    given:
      - input: ref('int_views')
        format: csv
        rows: |
          user_key,page_id,label_id
          1,1,1
          2,2,1
          1,3,1
          1,3,1
          1,3,1
          1,3,1
          1,3,1
          1,3,1
          3,3,1
          2,4,2
          1,5,
          2,5,
      - input: ref('int_users')
        rows: [{user_key: 1, is_outlier: false}, {user_key: 2, is_outlier: false}, {user_key: 3, is_outlier: true}]
      - input: ref('int_page_labels')
        format: csv
        rows: |
          page_id,host_id
          1,1
          2,1
          3,2
          4,1
          5,3
      - input: ref('int_hosts')
        rows: [{host_id: 1, host: news.example}, {host_id: 2, host: club.example}, {host_id: 3, host: portal.example}]
      - input: ref('int_labels')
        rows: [{label_id: 1, label: Sports/Golf}, {label_id: 2, label: Health/Gout}]
    expect:
      rows:
        - {label: Sports/Golf, label_views: 8, rank: 1, host: news.example, views: 2, users: 2, share_of_label: 0.25}

  - name: the_funnel_keeps_every_step_and_marks_the_first_empty_one
    model: study_funnel
    given:
      - input: ref('int_funnel_steps')
        format: csv
        rows: |
          step,filter_name,horizon_id
          1,log,0
          2,future,1
          3,future,2
          4,folds,0
      - input: ref('int_funnel_counts')
        format: csv
        rows: |
          filter_name,horizon_id,views,users
          log,0,40,4
          future,1,5,1
    expect:
      format: csv
      rows: |
        step,remaining,removed,share_kept,users,share_of_users,is_emptied_here
        1,40,0,,4,1,false
        2,5,35,0.125,1,0.25,false
        3,0,5,0,0,0,true
        4,0,0,,0,0,false
