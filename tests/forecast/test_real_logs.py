"""The forecast on real logs, scored from outside by the reference backtest."""

import json
import subprocess
import sys
from datetime import datetime, timedelta

import numpy as np
import pytest

from support.reference import shared
from support.warehouse import FORECAST, NO_TESTS, Warehouse

pytestmark = pytest.mark.slow

RIVALS = ("popular", "own_frequency", "own_recency")
SERVED = ("--select", "+user_interests", "+audiences", "+recommendations", *NO_TESTS)


def variables(log, as_of):
    return {"data_dir": str(shared(f"data/{log}")), "as_of": as_of, "include_sensitive_labels": True}


def scored_from_outside(warehouse, log, as_of, horizon):
    arguments = ["score", shared(f"data/{log}"), "--as-of", as_of.isoformat(), "--horizon", horizon]
    command = [sys.executable, shared("bench/backtest.py"), *arguments, f"blend={warehouse.path}"]
    return json.loads(subprocess.run(command, capture_output=True, text=True, check=True).stdout)


def test_the_backtest_is_what_replaying_its_cuts_scores(warehouse, tmp_path):
    # Sixteen days hold two weekly cuts, and a replay of either learns from the same cuts as it did. No view falls
    # on the half minute, where the two disagree on which side of the cut it is.
    log, as_of = "foursquare_nyc", datetime(2012, 4, 20, 0, 0, 30)
    warehouse.build(*FORECAST, variables=variables(log, as_of))
    outside = []
    for days in (7, 14):
        cut = as_of - timedelta(days=days)
        replay = Warehouse(tmp_path / f"replay{days}").build(*SERVED, variables=variables(log, cut))
        outside.append(scored_from_outside(replay, log, cut, "long"))

    returning = [scores["users"]["returning"] for scores in outside]
    viewers = warehouse.value("""
        select list(viewers order by cut_id) from (
            select cut_id, sum(viewed) as viewers from int_backtest_audiences
            where horizon_id = 3 and model = 'blend' group by cut_id
        )
    """)
    for task, measure, weights in [("interests", "ndcg_at_10", returning), ("audiences", "average_precision", viewers)]:
        ours = warehouse.rows(
            "select model, score from forecast_scores where horizon = 'long' and measure = ?", measure
        )
        expected = {
            model: np.average([scores[task][model] for scores in outside], weights=weights)
            for model in ("blend", *RIVALS)
        }
        assert dict(ours) == pytest.approx(expected, abs=2e-4)
    errors = warehouse.rows("""
        select sum(abs(expected_viewers - actual_viewers)) / sum(actual_viewers) from int_calibration_bands
        where horizon_id = 3 group by cut_id order by cut_id
    """)
    assert errors == [(pytest.approx(scores["calibration_error"]["blend"], abs=2e-3),) for scores in outside]


@pytest.mark.parametrize(
    ("log", "as_of", "horizon"),
    [
        ("foursquare_nyc", datetime(2012, 6, 12), "long"),
        ("movietweetings", datetime(2013, 10, 1), "long"),
        ("online_retail", datetime(2011, 11, 1), "long"),
        ("globo", datetime(2017, 10, 10, 3), "medium"),
    ],
)
def test_it_keeps_up_with_the_best_rival_on_interests_and_beats_it_on_audiences(warehouse, log, as_of, horizon):
    warehouse.build(*SERVED, variables=variables(log, as_of))
    scores = scored_from_outside(warehouse, log, as_of, horizon)
    for task, least_lift in [("interests", 0.99), ("audiences", 1)]:
        assert scores[task]["blend"] >= least_lift * max(scores[task][rival] for rival in RIVALS)


def test_all_of_a_news_sites_log_builds_in_2gb(warehouse):
    warehouse.build(
        variables={"data_dir": str(shared("data/globo")), "preset": "light"}, env={"TRAILCAST_MEMORY": "2GB"}
    )
    assert warehouse.value("select is_complete from build_status")
    assert warehouse.path.stat().st_size < 1.5e9
    best = "select arg_max(model, score) from related_item_scores where measure = 'ndcg_at_10'"
    assert warehouse.value(best) == "blend"
