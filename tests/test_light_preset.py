import pytest

from support.publisher_log import CRAWLER, LOYAL, write_publisher_log
from support.warehouse import NO_TESTS

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    folder = tmp_path_factory.mktemp("publisher")
    write_publisher_log(folder)
    return {"data_dir": folder}


@pytest.fixture(scope="module")
def light(built_once, log):
    return built_once("publisher_light", "--exclude-resource-type", "unit_test", variables=log | {"preset": "light"})


def outliers(warehouse):
    return {user for (user,) in warehouse.rows("select user_id from int_users where is_outlier")}


def test_most_users_of_the_log_have_2_to_20_views(light):
    assert light.value("select avg((views between 2 and 20)::int) from int_users") > 0.99


def test_light_fills_both_studies_with_ordinary_readers(light):
    assert light.value("select count(distinct user_id) from context_trails where user_id like 'reader-%'") > 200
    assert light.value("select min(trails) from context_scores where frequency_filter = 'none'") > 400
    assert light.value("select min(visits) from topic_model_scores") > 100


def test_light_keeps_loyal_readers_and_drops_the_crawler(light):
    assert outliers(light) == {CRAWLER}
    assert {user for (user,) in light.rows("select user_id from context_trails")} >= set(LOYAL)


def test_a_var_given_explicitly_wins_even_when_it_is_zero(warehouse, log):
    warehouse.build(
        "--select", "+int_users", *NO_TESTS, variables=log | {"preset": "light", "outlier_min_daily_views": 0}
    )
    assert outliers(warehouse) >= {CRAWLER, *LOYAL}
    assert warehouse.value("select count(*) from int_users where is_study_user") > 990
