exposures:
  - name: report
    label: HTML report
    type: dashboard
    description: >
      One self-contained page with the findings and their charts, written beside the warehouse by `make report`.
      It shows no user id, and refuses an incomplete build.
    owner: {name: trailcast}
    depends_on:
      - ref('trailcast', 'audience_precision')
      - ref('trailcast', 'best_sources')
      - ref('trailcast', 'build_status')
      - ref('trailcast', 'combination_scores')
      - ref('trailcast', 'data_quality')
      - ref('trailcast', 'forecast_lift')
      - ref('trailcast', 'forecast_scores')
      - ref('trailcast', 'forecast_track_record')
      - ref('trailcast', 'forecast_weights')
      - ref('trailcast', 'interest_trends')
      - ref('trailcast', 'label_coverage')
      - ref('trailcast', 'recommendation_scores')
      - ref('trailcast', 'related_interests')
      - ref('trailcast', 'run_info')
      - ref('trailcast', 'source_order')
      - ref('trailcast', 'source_ranks')
      - ref('trailcast', 'study_funnel')
      - ref('trailcast', 'topic_figure_1')
      - ref('trailcast', 'topic_figure_2')
      - ref('trailcast', 'topic_figure_3')
      - ref('trailcast', 'topic_model_comparison')
      - ref('trailcast', 'topic_shares')
      - ref('trailcast', 'topic_study')
      - ref('trailcast', 'topic_transitions')
      - ref('trailcast', 'trail_forecast_lift')
      - ref('trailcast', 'trail_forecast_scores')
      - ref('trailcast', 'trending_items')
      - ref('trailcast', 'user_interests')
