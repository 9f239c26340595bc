"""What must not change the results."""

import random
from datetime import datetime

import pytest

from support.awkward_log import write_log
from support.scenarios import STUDY_MARTS, VARS, assert_close, keyed, log_of
from support.warehouse import NO_TESTS

pytestmark = pytest.mark.slow

VARIANT = "horizon, label_depth, frequency_filter, measure"
SCORES = "score, score_when_covered, coverage, standard_error, user_standard_error, trails, users"
EXACT_MARTS = ["page_labels", "browse_trails", "context_trails", "study_funnel"]
SCORE_MARTS = [
    ("context_scores", f"source, {VARIANT}", SCORES),
    ("combination_scores", "combination, horizon, measure", SCORES),
    ("significance_tests", f"model_a, model_b, population, {VARIANT}", "users, mean_difference, p_value, p_holm"),
]


def rebuild(warehouse, log, scenario, arguments=STUDY_MARTS, slices=1, **options):
    data_dir = write_log(log, warehouse.folder / "data")
    return warehouse.build(
        *arguments, variables=VARS[scenario] | {"data_dir": data_dir, "min_slices": slices}, **options
    )


def assert_same_trails(one, other):
    for mart in EXACT_MARTS:
        assert one.rows(f"from {mart} order by all") == other.rows(f"from {mart} order by all"), mart


def test_row_order_slices_time_zone_and_a_limit_beyond_the_machines_memory_change_nothing(scenario_build, warehouse):
    original = scenario_build("by_site")
    shuffled = {name: random.Random(0).sample(rows, len(rows)) for name, rows in log_of("by_site").items()}
    rebuild(warehouse, shuffled, "by_site", slices=7, env={"TZ": "Pacific/Chatham", "TRAILCAST_MEMORY": "9TB"})
    assert (warehouse.folder / "logs/dbt.log").read_text().count("insert into") >= 4 * 6
    assert_same_trails(warehouse, original)
    for mart in SCORE_MARTS:
        assert_close(keyed(warehouse, *mart), keyed(original, *mart))


def test_a_missing_input_removes_its_source_and_combinations_and_nothing_else(scenario_build, warehouse):
    original = scenario_build("near_defaults")
    log = {name: rows for name, rows in log_of("near_defaults").items() if name != "search_clicks"}
    rebuild(warehouse, log, "near_defaults")

    def without_task(table):
        return {key: row for key, row in table.items() if "task" not in key and "t" not in key[0].split(",")}

    assert_same_trails(warehouse, original)
    assert warehouse.value("select count(distinct combination) from combination_scores") == 26
    # Holm's families shrink and the best source may change, so only the plain tests of sources must stay.
    source_tests = ("significance_tests where kind = 'source'", SCORE_MARTS[2][1], "users, mean_difference, p_value")
    for mart in [*SCORE_MARTS[:2], source_tests]:
        assert_close(keyed(warehouse, *mart), without_task(keyed(original, *mart)))


def test_no_prediction_uses_anything_later_than_its_terminal_view(scenario_build, warehouse):
    """This scenario pins the periods and asks nothing of futures, so early trails outlive the loss of later rows."""
    original, log, cut = scenario_build("by_site"), log_of("by_site"), datetime(2024, 3, 7, 12)
    earlier = {
        "page_views": [row for row in log["page_views"] if (row["viewed_at"] or cut) <= cut],
        "search_clicks": [row for row in log["search_clicks"] if (row["clicked_at"] or cut) <= cut],
    }
    rebuild(warehouse, log | earlier, "by_site", ("--select", "+int_source_predictions", "+context_trails", *NO_TESTS))

    def predictions(built):
        relation = f"context_trails inner join int_source_predictions using (trail_id) where viewed_at <= '{cut}'"
        return keyed(built, relation, "user_id, viewed_at, page, model_id, cut_depth", "label_ids, counts")

    before, after = predictions(original), predictions(warehouse)
    trails = {key[:3] for key in before}
    assert len(trails) >= 10
    assert len({key[3] for key in before}) == 6
    assert {key: lists for key, lists in after.items() if key[:3] in trails} == before
