from datetime import timedelta

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from support.news_log import AS_OF, SITE, news_views, write_news_log
from support.warehouse import FORECAST, NO_TESTS

pytestmark = pytest.mark.slow

MARTS = [
    "user_interests",
    "audiences",
    "interest_trends",
    "recommendations",
    "forecast_scores",
    "forecast_tests",
    "forecast_calibration",
    "forecast_weights",
    "recommendation_scores",
    "related_items",
    "related_item_scores",
    "trending_items",
]


def with_upheaval(folder, start):
    """The log, and from `start` a new heavy user, a crawler, old users on new paths, and dated search clicks."""
    times = [start + timedelta(seconds=1 + step) for step in range(3000)]
    users = ["newcomer"] * 450 + ["crawler"] * 2250 + [f"reader-{number}" for number in range(300)]
    urls = [f"https://{SITE}/desk{step % 3}/archive/{step % 50}" for step in range(3000)]
    added = [
        {"user_id": user, "window_id": "", "viewed_at": time, "url": url}
        for user, time, url in zip(users, times, urls, strict=True)
    ]
    variables = write_news_log(folder, news_views() + added)
    clicks = {"query": ["archive"] * 3000, "url": urls, "user_id": users, "clicked_at": times}
    pq.write_table(pa.table(clicks), folder / "search_clicks.parquet")
    return variables | {"as_of": AS_OF}


def rounded(warehouse, query):
    rows = warehouse.rows(f"select * from ({query}) order by all")
    assert rows
    return [[round(value, 8) if isinstance(value, float) else value for value in row] for row in rows]


def test_rows_after_as_of_change_no_mart(news, warehouse, tmp_path):
    warehouse.build(*FORECAST, variables=with_upheaval(tmp_path / "log", AS_OF))
    for mart in MARTS:
        assert rounded(warehouse, f"from {mart}") == rounded(news, f"from {mart}"), mart


def test_rows_after_a_cut_change_nothing_forecast_from_it(news, warehouse, tmp_path):
    variables = with_upheaval(tmp_path / "log", AS_OF - timedelta(days=7))
    models = ("+int_label_chances", "+int_item_neighbours")
    warehouse.build("--select", *models, *NO_TESTS, variables=variables)
    chances = """
        select cut_id, horizon_id, user_id, label, share, probability from int_label_chances
        join int_cut_horizons using (cut_id, horizon_id) join int_known_users using (user_key)
        join int_labels using (label_id) where cut_id
    """
    trends = (
        "select cut_id, horizon_id, page, trend from int_item_trends join int_items using (item_number) where cut_id"
    )
    neighbours = """
        select cut_id, items.page, others.page, lift
        from int_item_neighbours join int_items as items using (item_number)
        join int_items as others on neighbour_number = others.item_number where cut_id
    """
    for query in (chances, trends, neighbours):
        assert rounded(warehouse, f"{query} >= 7") == rounded(news, f"{query} >= 7")
        assert rounded(warehouse, f"{query} = 3") != rounded(news, f"{query} = 3")
