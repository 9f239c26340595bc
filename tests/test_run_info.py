"""What a build says about itself: the mart run_info, and the closing lines."""

import json
import re

import pytest

from support.defaults import DEFAULTS, PRESETS
from support.publisher_log import write_publisher_log
from support.reference import shared


def facts(warehouse, kind):
    return dict(warehouse.rows("select name, value from run_info where kind = ?", kind))


def test_run_info_has_every_var_with_the_preset_applied(demo):
    in_force = facts(demo, "var")
    assert set(in_force) == set(DEFAULTS)
    assert (in_force["data_dir"], in_force["folds"], in_force["min_history_views"]) == (None, "10", "100")
    assert json.loads(in_force["horizons"]) == PRESETS["paper"]["horizons"]


def test_run_info_marks_the_demo_and_gives_its_periods(demo):
    assert facts(demo, "data")["is_synthetic"] == "true"
    periods = facts(demo, "period")
    assert periods["log_starts_at"] == "2025-03-03 00:00:00"
    assert (periods["current_period_ends_at"], periods["log_ends_at"]) == ("2025-04-07 00:00:00", "2025-04-14 00:00:00")
    assert periods["as_of_in_force"] == demo.value("select max(ended_at)::text from browse_trails")
    assert demo.rows("select started_at::text, periods from topic_study") == [(periods["log_starts_at"], 5)]


def test_the_closing_lines_agree_with_the_marts(demo):
    views, trails = (
        demo.value("select sum(views) from browse_trails"),
        demo.value("select count(*) from context_trails"),
    )
    users = demo.value("select count(distinct user_id) from browse_trails")
    assert f"Data: {views:,} views by {users:,} users, all SYNTHETIC" in demo.output
    assert f"Context trails: {trails:,} from" in demo.output
    best = "select horizon, if(is_clear_winner, source, 'no clear winner') from best_sources order by horizon_hours"
    assert re.findall(r"Best source, (\w+) horizon: ([\w ]+) \(", demo.output) == demo.rows(best) != []
    assert f"Results: schema main of {demo.path}" in demo.output


def test_the_demo_fills_every_mart_and_uses_every_source_and_method(demo):
    marts = demo.rows("select table_name from duckdb_tables() where schema_name = 'main'")
    # The demo has no cookies.
    assert [mart for (mart,) in marts if not demo.value(f"select count(*) from {mart}")] == ["user_aliases"]
    assert demo.value("select count(distinct source) from context_scores where coverage > 0") == 6
    assert demo.value("select count(distinct method) from page_labels") == 4
    assert demo.value("select is_outlier from int_users where user_id = 'demo-0000'")
    assert demo.value("select count(*) from int_users where is_study_user") > 60


def test_most_demo_users_are_light_and_have_rhythms_and_changing_tastes(demo):
    assert demo.value("select count(*) from int_users where views <= 10") > 2500
    light = """(
        select *, make_timestamp(viewed_micros) as viewed_at
        from int_views inner join int_users using (user_key) where views <= 10
    )"""
    days = f"select count(distinct viewed_at::date) as days from {light} group by user_key"
    assert 0.2 < demo.value(f"select avg((days > 1)::int) from ({days})") < 0.6
    by_weekday = dict(demo.rows(f"select dayname(viewed_at), count(*) from {light} group by 1"))
    assert by_weekday["Sunday"] < 0.75 * by_weekday["Wednesday"]
    by_hour = dict(demo.rows(f"select hour(viewed_at), count(*) from {light} group by 1"))
    assert by_hour[20] > 5 * by_hour[3]
    weekly_favourites = demo.rows(f"select mode(label_id) from {light} group by week(viewed_at)")
    assert len(set(weekly_favourites)) >= 3


@pytest.mark.slow
def test_a_log_too_thin_and_short_for_either_study_builds_and_says_what_to_change(warehouse, tmp_path):
    write_publisher_log(tmp_path / "log", readers=100)
    variables = {"data_dir": tmp_path / "log", "min_history_views": 1000, "topic_period_days": 60}
    output = warehouse.build("--exclude-resource-type", "unit_test", variables=variables).output

    assert warehouse.value("select count(*) from context_scores") == 0
    assert "Context trails: none" in output
    assert re.search(r"at least 1000 views in history left 0 of [\d,]+\. Lower min_history_views", output)
    assert re.search(r"This log calls for {preset: light, topic_period_days: \d+}", output)
    assert "The log is shorter than one period" in output
    assert "Best source" not in output
    assert "SYNTHETIC" not in output
    assert facts(warehouse, "data")["links"] == "absent"


@pytest.mark.slow
def test_wikispeedia_at_default_vars_names_the_filters_that_empty_it(warehouse):
    warehouse.build("--select", "+tag:papers", variables={"data_dir": shared("data/wikispeedia")})
    assert "Context trails: none" in warehouse.output
    assert warehouse.value("select advice from study_funnel where is_emptied_here") in warehouse.output
