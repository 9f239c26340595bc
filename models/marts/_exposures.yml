exposures:
  - name: report
    label: HTML report
    type: dashboard
    description: >
      One self-contained page with the findings and their charts, written beside the warehouse by `make report`.
      It shows no user id and no URL, and refuses an incomplete build.
    owner: {name: trailcast}
    depends_on:
      - ref('best_sources')
      - ref('build_status')
      - ref('combination_scores')
      - ref('data_quality')
      - ref('forecast_lift')
      - ref('forecast_weights')
      - ref('label_coverage')
      - ref('recommendation_scores')
      - ref('run_info')
      - ref('source_order')
      - ref('source_ranks')
      - ref('study_funnel')
      - ref('table_4_combinations')
      - ref('topic_figure_1')
      - ref('topic_figure_2')
      - ref('topic_figure_3')
      - ref('topic_model_comparison')
      - ref('topic_shares')
      - ref('topic_study')
      - ref('topic_transitions')
      - ref('trail_forecast_lift')
      - ref('trail_forecast_scores')
