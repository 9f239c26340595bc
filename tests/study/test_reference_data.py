"""Real logs, and a log of edge cases, whose right results are known."""

import pytest

from support.reference import assert_marts_match, shared
from support.warehouse import NO_TESTS

pytestmark = pytest.mark.slow

SCORE_MARTS = ["context_scores", "combination_scores", "significance_tests"]
TABLES = ["table_1_sources", "table_2_back_off", "table_3_filtering", "table_4_combinations"]


@pytest.mark.parametrize("name", ["edge_cases", "wikispeedia"])
def test_marts_are_the_expected_ones(request, name):
    marts = ["page_labels", "browse_trails", "context_trails", *SCORE_MARTS]
    assert_marts_match(request.getfixturevalue(name), shared(f"expected/{name}"), *marts)


def test_web_panel_builds_at_default_vars_with_four_sources(web_panel):
    sources = web_panel.rows("select distinct source from context_scores order by 1")
    assert sources == [("historic",), ("interaction",), ("none",), ("social",)]
    assert web_panel.value("select count(distinct combination) from combination_scores") == 11
    trails = web_panel.value("select count(*) from context_trails")
    assert trails == web_panel.value("select max_by(remaining, step) from study_funnel") > 0


def test_wikispeedia_findings_are_those_in_the_docs(wikispeedia):
    winners = wikispeedia.rows("select source, runner_up, is_clear_winner, trails from best_sources")
    assert winners == [("social", "task", True, 13300)] * 3
    assert wikispeedia.rows("select distinct mark from table_4_combinations") == [("worse**",)]
    changes = "select horizon, frequency_filter from source_order where measure = 'f1' and not keeps_order order by 1"
    assert wikispeedia.rows(changes) == [("medium", "truth"), ("short", "truth")]


def test_the_trail_blend_gains_on_wikispeedia_as_the_docs_say(wikispeedia):
    lifts = "select rival, round(lift, 3), verdict from trail_forecast_lift where measure = 'ndcg_at_10'"
    expected = [("social", lift, "better") for lift in (1.046, 1.042, 1.038)]
    assert wikispeedia.rows(f"{lifts} order by horizon_hours") == expected


def test_a_study_with_no_trails_passes_and_says_which_filter_emptied_it(warehouse):
    variables = {"data_dir": str(shared("data/wikispeedia"))}
    warehouse.build("--select", "+path:models/marts/study", *NO_TESTS, variables=variables)
    for mart in ["context_trails", *SCORE_MARTS, *TABLES, "best_sources", "source_order", "trail_forecast_lift"]:
        assert warehouse.value(f"select count(*) from {mart}") == 0, mart
    # The 57 players with enough history never come back.
    assert warehouse.value("select filter from study_funnel where is_emptied_here") == "in the current period"
    assert "lower min_history_views" in warehouse.value("select advice from study_funnel where is_emptied_here")
    assert warehouse.value("select share_kept from study_funnel where setting = 'min_history_views'") < 0.05
    assert warehouse.value("select max_by(share_of_users, step) from study_funnel") == 0
