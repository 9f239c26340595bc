"""Every row that the report shows. No query names a user, a page or a file, and none grows with the log."""

from pathlib import Path
from typing import Any

import duckdb

Row = dict[str, Any]
Marts = dict[str, list[Row]]

HEAT_MAP_TOPICS = 16
BASE_VARIANT = "label_depth = 'full' and frequency_filter = 'none'"
SHOWN_TOPICS = f"""
    select topic from topic_shares
    where topic in (select from_topic from topic_transitions union select to_topic from topic_transitions)
    order by studied_share desc, topic limit {HEAT_MAP_TOPICS}
"""

QUERIES = {
    "build": "select started_at from build_status",
    "facts": """
        select name, value from run_info
        where kind = 'period'
            or name in ('is_synthetic', 'is_one_label', 'preset', 'context_unit', 'min_combination_coverage')
    """,
    # The value of a present input is its path, which stays out of a page that gets forwarded.
    "missing_inputs": """
        select name, value from run_info
        where kind = 'data' and value in ('absent', 'derived from referrers') order by name
    """,
    "best_sources": "select * from best_sources order by horizon_hours, horizon",
    "sources": f"select * from source_ranks where measure = 'ndcg_at_10' and {BASE_VARIANT} order by rank",
    "depths": "select * from source_ranks where measure = 'ndcg_at_10' and frequency_filter = 'none' order by source",
    "depth_orders": """
        select * from source_order where measure = 'ndcg_at_10' and frequency_filter = 'none' order by label_depth
    """,
    "source_f1": f"select * from source_ranks where measure = 'f1' and {BASE_VARIANT} and coverage > 0 order by rank",
    "combinations": "select * from combination_scores where measure = 'f1' and coverage > 0 order by combination",
    "best_combinations": "select * from table_4_combinations where rank = 1 order by population",
    "gains": "select * from trail_forecast_lift where measure = 'ndcg_at_10'",
    "baselines": """
        select model as source, * from trail_forecast_scores
        where measure = 'ndcg_at_10' and model in ('blend', 'popular')
    """,
    "backtest": "select * from forecast_lift order by measure desc, horizon_hours, horizon",
    "weights": """
        select * from forecast_weights
        order by horizon_hours, horizon, round(sum(weight) over (partition by feature), 9) desc, feature
    """,
    "recommendations": "select * from recommendation_scores where measure = 'hit_rate_at_10' order by horizon_hours",
    "topic_study": "select * from topic_study",
    "topics": SHOWN_TOPICS,
    "transitions": f"select * from topic_transitions where from_topic in ({SHOWN_TOPICS})",
    "figure_1": "select * from topic_figure_1 where test_period = 2 order by model",
    "figure_2": "select * from topic_figure_2 order by training_periods",
    "figure_3": "select * from topic_figure_3 order by periods_apart",
    "next_topic": """
        select * from topic_model_comparison
        where model in ('blended', 'repeat_last') and train_from = 1 and train_to = test_period - 1
            and test_period = (select periods from topic_study)
        order by scope, model
    """,
    "funnel": "select * from study_funnel order by step",
    "quality": "select * from data_quality where outcome != 'label coverage' order by row_count desc, reason",
    "label_coverage": "select * from label_coverage order by step",
}


class UnusableWarehouseError(Exception):
    """The warehouse holds nothing that can be reported on; the message says what to do."""


def read_marts(warehouse: Path, schema: str = "main") -> Marts:
    if not warehouse.is_file():
        raise UnusableWarehouseError(f"there is no warehouse at {warehouse}. Run make build, or set TRAILCAST_DB.")
    try:
        with duckdb.connect(warehouse, read_only=True) as connection:
            connection.execute("set schema = ?", [schema])
            check_status(warehouse, rows(connection, "select * from build_status"))
            return {name: rows(connection, query) for name, query in QUERIES.items()}
    except (duckdb.CatalogException, duckdb.BinderException) as error:
        cause = str(error).splitlines()[0]
        raise UnusableWarehouseError(f"{warehouse} lacks trailcast's marts. Run make build. ({cause})") from None
    except duckdb.IOException as error:
        if "Could not set lock" in str(error):
            raise UnusableWarehouseError(
                f"{warehouse} is locked by a build or another program. Let it finish or close it, then try again."
            ) from None
        raise UnusableWarehouseError(str(error)) from None


def check_status(warehouse: Path, status: list[Row]) -> None:
    if [row.get("is_complete") for row in status] == [True]:
        return
    if [row.get("is_forecast_complete") for row in status] == [True]:
        raise UnusableWarehouseError(
            f"the last build of {warehouse} made the forecast alone. Its marts are current, but the report also "
            "shows the studies, which are older or absent. Run a full make build, then make report."
        )
    raise UnusableWarehouseError(
        f"the last build of {warehouse} failed, was stopped or left models out, so its tables may not "
        "belong together. Run a full make build, then make report."
    )


def rows(connection: duckdb.DuckDBPyConnection, query: str) -> list[Row]:
    result = connection.execute(query)
    columns = [column[0] for column in result.description]
    return [dict(zip(columns, values, strict=True)) for values in result.fetchall()]
