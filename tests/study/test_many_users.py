import pytest

from support.hub_log import HUB, hub_sessions, write_hub_log

USERS = 50_000


@pytest.mark.slow
def test_a_page_that_every_user_views_builds_in_1gb(warehouse, tmp_path):
    variables = write_hub_log(tmp_path / "log", hub_sessions(USERS))
    warehouse.build("--exclude-resource-type", "unit_test", variables=variables, env={"TRAILCAST_MEMORY": "1GB"})
    assert warehouse.rows("select page, count(*) from context_trails group by page") == [(HUB, USERS)]
    social = "select distinct coverage from context_scores where source = 'social' and frequency_filter = 'none'"
    assert warehouse.value(social) == 1
    assert warehouse.value("select count(distinct user_id) from next_topics") == USERS
