"""Every row that the report shows. No query names a user or a file, and none grows with the log."""

HEAT_MAP_TOPICS = 12
# A figure that rests on fewer is left out or greyed out.
FEWEST_CASES = 30
BASE_VARIANT = "label_depth = 'full' and frequency_filter = 'none'"
SHOWN_TOPICS = f"""
    select topic from topic_shares
    where topic in (select from_topic from topic_transitions union select to_topic from topic_transitions)
    order by studied_share desc, topic limit {HEAT_MAP_TOPICS}
"""
# Categories would count the same viewers again.
PAGE_LABELS = """
    select * from interest_trends
    where category is null or (
        category = label
        and label not in (select regexp_extract(label, '^(.*)/', 1) from interest_trends)
    )
"""

FORECAST_QUERIES = {
    "build": "select started_at from build_status",
    # The value of a present input is its path, which stays out of a page that gets forwarded.
    "facts": """
        select name, value from run_info
        where kind = 'period' or name in (
            'is_synthetic', 'is_one_label', 'preset', 'context_unit', 'min_combination_coverage', 'horizons', 'folds',
            'min_history_views', 'interaction_pages', 'min_labelled_share'
        )
    """,
    "missing_inputs": """
        select name, value from run_info
        where kind = 'data' and value in ('absent', 'derived from referrers') order by name
    """,
    "known": "select count(*) as users from user_interests where rank = 1 group by horizon limit 1",
    "weights": """
        select * from forecast_weights
        order by horizon_hours, horizon, round(sum(weight) over (partition by feature), 9) desc, feature
    """,
    "top_interests": f"""
        select * from ({PAGE_LABELS})
        qualify row_number() over (partition by horizon order by round(expected_viewers, 6) desc, label) <= 8
        order by round(expected_viewers, 6) desc, label
    """,
    # An interest moves if it does so by a tenth, and does not merely follow the traffic as a whole.
    "movers": f"""
        select *, expected_viewers > recent_known_viewers as is_rising
        from (
            select
                *,
                sum(expected_viewers) over by_horizon / nullif(sum(recent_known_viewers) over by_horizon, 0) as overall
            from ({PAGE_LABELS})
            window by_horizon as (partition by horizon)
        )
        where greatest(expected_viewers, recent_known_viewers) >= 20 and (
            expected_viewers > 1.1 * greatest(overall, 1) * recent_known_viewers
            or expected_viewers < 0.9 * least(overall, 1) * recent_known_viewers
        ) and overall is not null
        qualify row_number() over (
            partition by horizon, is_rising order by round(abs(expected_viewers - recent_known_viewers), 6) desc, label
        ) <= 4
        order by round(abs(expected_viewers - recent_known_viewers), 6) desc, label
    """,
    "together": f"""
        select * from related_interests
        where shared_viewers >= {FEWEST_CASES} and share_of_viewers >= 1.2 * share_of_all and share_of_viewers >= 0.1
        qualify row_number() over (
            partition by least(label, related_label), greatest(label, related_label)
            order by share_of_viewers desc, label
        ) = 1
        order by round(affinity, 9) desc, label, related_label limit 6
    """,
    # Only a catalog says that an item is public.
    "trending": """
        select coalesce(title, page) as name, score from trending_items
        where label is null and rank <= 8
            and exists (select 1 from run_info where name = 'catalog' and value != 'absent')
        order by rank
    """,
    "precision": "select * from audience_precision order by base_rate desc, label, list_size",
    "backtest": "select * from forecast_lift order by horizon_hours, horizon, measure desc",
    "track_record": "select * from forecast_track_record order by cut_at",
    "calibration": "select * from forecast_scores where measure = 'calibration_error'",
    "recommendations": """
        select * from recommendation_scores where measure = 'hit_rate_at_10' order by horizon_hours, score desc, model
    """,
    "quality": "select * from data_quality where outcome != 'label coverage' order by row_count desc, reason",
    "label_coverage": "select * from label_coverage order by step",
}

STUDY_QUERIES = {
    "best_sources": "select * from best_sources order by horizon_hours, horizon",
    "sources": f"select * from source_ranks where measure = 'ndcg_at_10' and {BASE_VARIANT} order by rank",
    "depths": "select * from source_ranks where measure = 'ndcg_at_10' and frequency_filter = 'none' order by source",
    "depth_orders": """
        select * from source_order where measure = 'ndcg_at_10' and frequency_filter = 'none' order by label_depth
    """,
    "source_f1": f"select * from source_ranks where measure = 'f1' and {BASE_VARIANT} and rank = 1",
    "combinations": f"""
        select * from combination_scores
        where measure = 'f1' and round(coverage * trails) >= {FEWEST_CASES}
            and coverage >= (select value::double from run_info where name = 'min_combination_coverage')
        qualify row_number() over (partition by horizon order by round(score_when_covered, 9) desc, combination) <= 4
        order by round(score_when_covered, 9) desc, combination
    """,
    "gains": "select * from trail_forecast_lift where measure = 'ndcg_at_10'",
    "baselines": """
        select model as source, * from trail_forecast_scores
        where measure = 'ndcg_at_10' and model in ('blend', 'popular')
    """,
    "funnel": "select * from study_funnel order by step",
    "topic_study": "select * from topic_study",
    "topics": SHOWN_TOPICS,
    "transitions": f"""
        select * from topic_transitions where from_topic in ({SHOWN_TOPICS}) order by probability desc, to_topic
    """,
    "figure_1": "select * from topic_figure_1 where test_period = 2 order by model",
    "figure_2": "select * from topic_figure_2 order by training_periods",
    "figure_3": "select * from topic_figure_3 order by periods_apart",
    "topic_tests": """
        select * from topic_model_comparison where scope = 'all' and model = 'markov' and cohort = 'population'
    """,
    "next_topic": """
        select * from topic_model_comparison
        where model in ('blended', 'repeat_last') and train_from = 1 and train_to = test_period - 1
            and test_period = (select periods from topic_study)
        order by scope, model
    """,
}
