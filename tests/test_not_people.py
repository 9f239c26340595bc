"""Crawlers, placeholder ids and labels that say nothing must not pass for findings. All logs here are synthetic."""

from datetime import timedelta

import pytest

from support.news_log import AS_OF, SITE, news_views, write_news_log
from support.warehouse import FORECAST

SERVED = ("user_interests", "audiences", "interest_trends", "recommendations", "related_items")


def numbered(views):
    numbers = {user: str(number) for number, user in enumerate(sorted({view["user_id"] for view in views}), 1000)}
    return [view | {"user_id": numbers[view["user_id"]]} for view in views]


def served(warehouse):
    """Sums of doubles vary in their last digits with the order of their terms."""
    marts = {mart: warehouse.rows(f"select * from {mart} order by all") for mart in SERVED}
    return {
        mart: [[round(value, 8) if isinstance(value, float) else value for value in row] for row in rows]
        for mart, rows in marts.items()
    }


@pytest.mark.slow
def test_a_crawler_placeholders_and_decimal_ids_change_no_forecast(warehouse, tmp_path):
    clean = numbered(news_views())
    expected = served(warehouse.build(*FORECAST, variables=write_news_log(tmp_path / "clean", clean)))

    # It goes on for days after the last person has left, and is the fifth visitor of the rare page.
    crawler = [
        view | {"user_id": "crawler", "viewed_at": AS_OF + timedelta(seconds=50 * step - 100_000)}
        for step, view in enumerate(clean)
    ]
    nobody = [view | {"user_id": user} for user in ("(not set)", "undefined", "0") for view in clean[:1500]]
    decimal = [view | {"user_id": view["user_id"] + ".0" * (step % 2)} for step, view in enumerate(clean)]
    warehouse.build(*FORECAST, variables=write_news_log(tmp_path / "dirty", decimal + crawler + nobody))

    assert served(warehouse) == expected
    assert all(expected.values())
    counts = dict(warehouse.rows("select coalesce(reason, outcome), row_count from data_quality"))
    assert counts["placeholder user"] == len(nobody)
    assert counts["more views in a day than a person makes"] == len(crawler)
    assert "Crawlers: 1, with" in warehouse.output


@pytest.mark.slow
def test_labels_that_tell_nothing_apart_win_nothing(warehouse, tmp_path):
    views = [view | {"url": f"https://{SITE}/p/{step % 50}"} for step, view in enumerate(news_views())]
    variables = write_news_log(tmp_path / "shop", views) | {"path_label_depth": 1}
    (tmp_path / "shop/directory.parquet").unlink()
    warehouse.build(*FORECAST, variables=variables)

    assert warehouse.rows("select distinct verdict from forecast_lift") == [("unclear",)]
    assert "The labels tell nothing apart: 100% of labelled views" in warehouse.output
    assert "beat the best" not in warehouse.output
