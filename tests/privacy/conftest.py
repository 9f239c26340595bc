import pytest

from support.private_log import write_one_site, write_panel

NO_UNIT_TESTS = ("--exclude-resource-type", "unit_test")


@pytest.fixture(scope="session")
def panel(built_once, tmp_path_factory):
    return built_once("private_panel", *NO_UNIT_TESTS, variables=write_panel(tmp_path_factory.mktemp("panel")))


@pytest.fixture(scope="session")
def one_site(built_once, tmp_path_factory):
    return built_once("private_site", *NO_UNIT_TESTS, variables=write_one_site(tmp_path_factory.mktemp("site")))
